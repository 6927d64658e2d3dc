import { t } from "../../i18n";
import type { GameLine } from "../../kit/components/game-list";
import type { GameSummary, Records } from "../../protocol";
import type { Route } from "../../state/routes";
import { titleOfBuilt, titleOfPractice } from "./titles";

export function describe(game: GameSummary): GameLine | null {
  const { id, level, expedition, built, stars, score, moves } = game;
  if (game.game.kind !== "journey") return null;
  const { journey, menu, history } = t();
  // A little one's game can end in no other way.
  const hasBalloon = game.littleOne && stars !== null;
  const unwon = stars === 0 ? history.outcomes.lost : history.moves(moves);
  const won = expedition ? history.outcomes.won : journey.stars(stars ?? 0);
  const numbered = expedition ? t().expeditions.numbered(expedition) : journey.level(level ?? 0);
  const title = built ? titleOfBuilt(built) : numbered;
  return {
    game,
    picture: hasBalloon ? "balloon" : expedition ? "tent" : stars ? "star" : "map",
    title: game.game.slot === "practice" ? titleOfPractice(game) : title,
    detail: hasBalloon
      ? t().littleJourney.balloon
      : `${stars ? won : unwon} · ${menu.points(score ?? 0)}`,
    route: { screen: "pastLevel", id },
    slotRoute: game.game.slot === "practice" ? { screen: "levelPractice" } : routeOf(game),
  };
}

function routeOf({ level, expedition, built }: GameSummary): Route {
  if (built) return built.id === null ? { screen: "workshop" } : { screen: "built", id: built.id };
  if (expedition) return { screen: "expedition", number: expedition };
  return { screen: "level", level: level ?? 0 };
}

export function totals({ journey }: Records): [string, string][] {
  const balloons = journey.balloons > 0 ? [t().littleJourney.balloons(journey.balloons)] : [];
  return [[t().modes.journey, [t().journey.stars(journey.stars), ...balloons].join(" · ")]];
}
