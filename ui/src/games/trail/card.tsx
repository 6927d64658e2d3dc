import type { VNode } from "preact";
import { t } from "../../i18n";
import { GameCard } from "../../kit/components/game-card";
import { overview } from "../../state/overview";
import { trailsDoor } from "../shared/trails-door";

/** The door on the Games tab. */
export function TrailsCard(): VNode {
  const { isOpen, runs } = overview.value.trails;
  const { trails, journey, menu } = t();
  const [run] = runs;
  const standing = run ? trails.stopOf(run.stopsPassed + 1, run.stops) : trails.line;
  const line = isOpen ? standing : menu.opensAfter(journey.regions[0] ?? "");
  return <GameCard {...trailsDoor()} line={line} />;
}
