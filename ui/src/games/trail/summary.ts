import { t } from "../../i18n";
import type { GameLine } from "../../kit/components/game-list";
import type { GameSummary, Records } from "../../protocol";
import type { Route } from "../../state/routes";
import { nameOf } from "../zoo/residents";
import { progressOf, titleOfTrail } from "./words";

export function describe(game: GameSummary): GameLine | null {
  const { run } = game;
  if (!run) return null;
  const team = t().cellLabel(run.team.map(({ animal }) => nameOf(animal)));
  const route: Route = { screen: "trail", slot: run.slot };
  return {
    game,
    picture: "compass",
    title: titleOfTrail(run.trail),
    detail: [progressOf(run), team].filter(Boolean).join(" · "),
    route,
    slotRoute: route,
  };
}

export function totals({ trails }: Records): [string, string][] {
  const words = t().trails;
  if (trails.played + trails.coins === 0) return [];
  return [[words.title, `${words.records.total(trails.won)} · ${t().zoo.coins(trails.coins)}`]];
}
