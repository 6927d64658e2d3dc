import { t } from "../../i18n";
import { formatDay } from "../../i18n/dates";
import type { GameLine } from "../../kit/components/game-list";
import type { GameSummary, Records } from "../../protocol";

export function describe(game: GameSummary): GameLine | null {
  const { id, date, medal, score, moves, endedAt } = game;
  if (!date) return null;
  const { modes, menu, history, daily } = t();
  const isPractice = game.game.kind === "daily" && game.game.slot === "again";
  const earned = endedAt === null ? null : medal;
  return {
    game,
    picture: earned ?? "sun",
    title: `${isPractice ? history.practiceOf(modes.daily) : modes.daily} · ${formatDay(date)}`,
    detail: `${menu.points(score ?? 0)} · ${earned ? daily.medals[earned] : history.moves(moves)}`,
    route: { screen: "pastDay", id },
    slotRoute: { screen: "day", date },
  };
}

export function totals({ daily }: Records): [string, string][] {
  return [[t().modes.daily, t().daily.days(daily.played)]];
}
