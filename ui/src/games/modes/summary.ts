import { t } from "../../i18n";
import type { GameLine } from "../../kit/components/game-list";
import type { GameSummary, Mode, Records } from "../../protocol";
import { MODES } from "./modes";

export function describe(game: GameSummary): GameLine | null {
  if (game.game.kind !== "match3") return null;
  const { slot: mode } = game.game;
  const { modes, menu, history } = t();
  return {
    game,
    picture: mode === "practice" ? "classic" : mode,
    title: mode === "practice" ? history.practiceOf(modes.classic) : modes[mode],
    detail: `${menu.points(game.score ?? 0)} · ${history.moves(game.moves)}`,
    route: { screen: "pastGame", id: game.id },
    slotRoute: { screen: mode },
  };
}

export function totals(records: Records): [string, string][] {
  return MODES.map((mode) => totalOf(mode, records));
}

function totalOf(mode: Mode, records: Records): [string, string] {
  const { played, bestScores } = records.modes[mode];
  const best = bestScores[0] ? [t().menu.best(bestScores[0].score)] : [];
  return [t().modes[mode], [t().backup.games(played), ...best].join(" · ")];
}
