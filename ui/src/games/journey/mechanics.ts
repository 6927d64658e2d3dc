// How each mechanic is pictured and explained, in a lesson, on a card and among the rules.
import { t } from "../../i18n";
import type { Mechanic } from "../../protocol";

const TILES: Partial<Record<Mechanic, string>> = {
  swap: "2 2 2",
  pairing: "stripe bee",
  crate: "crate-1 crate-3",
  egg: "egg-2 egg-1",
};

/** The tiles that illustrate it, as a `TileRow` takes them. */
export function tilesOfMechanic(mechanic: Mechanic): string {
  return TILES[mechanic] ?? mechanic;
}

/** The first of them, where there is room for only one. */
export function tileOfMechanic(mechanic: Mechanic): string {
  return tilesOfMechanic(mechanic).replace(/ .*/, "");
}

/** What to say before the first move, and after it. Some of it differs in a little one's game. */
export function tipsOf(mechanic: Mechanic, littleOne: boolean): [string, string] {
  const hers: Partial<Record<Mechanic, [string, string]>> = t().littleJourney.mechanics;
  return (littleOne && hers[mechanic]) || t().elements.mechanics[mechanic];
}
