// The way to the trails from Home, the Games tab and Journey's map. It is loaded with Home.
import { homeText } from "../../i18n";
import type { ChipProps } from "../../kit/components/chip";
import { today } from "../../state/clock";
import { goTo } from "../../state/navigation";
import { overview } from "../../state/overview";

/** Opens the lobby. If just one run is under way, its map opens over that. */
export function openTrails(): void {
  const [run, another] = overview.value.trails.runs;
  if (run && !another) goTo({ screen: "trails" }, { screen: "trail", slot: run.slot });
  else goTo({ screen: "trails" });
}

/** Whether a run, or an expedition from before there were trails, waits to be finished. */
export function hasTrailToResume(): boolean {
  const { trails, journey } = overview.value;
  return trails.runs.length > 0 || journey.expedition !== null;
}

export function trailsDoor(): ChipProps {
  const { isOpen, playedUntil } = overview.value.trails;
  const { trails, journey, menu } = homeText();
  const isNewWeek = isOpen && (playedUntil === null || playedUntil < today.value);
  return {
    game: "trails",
    picture: "compass",
    title: trails.title,
    badge: hasTrailToResume() ? menu.resume : isNewWeek && menu.new,
    // A friend's challenge can bring a run before the trails are open.
    lock: !isOpen && !hasTrailToResume() && trails.locked(journey.regions[0] ?? ""),
    onOpen: openTrails,
  };
}
