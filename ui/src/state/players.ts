import { computed } from "@preact/signals";
import { homeText } from "../i18n";
import type { Face, Family, FamilyChange, Player, PlayerNumber } from "../protocol";
import { overview, updateOverview } from "./overview";

export const family = computed((): Family => overview.value.family);

/** Someone who plays alone is shown nothing about other players. */
export const isShared = computed((): boolean => family.value.players.length > 1);

export const currentPlayer = computed((): Player => playerOf(family.value.current) as Player);

/** Undefined for a guest. */
export function playerOf(number: PlayerNumber | null | undefined): Player | undefined {
  return family.value.players.find((player) => player.number === number);
}

export interface Named {
  face: Face;
  name: string | null;
}

/** A player with no name goes by their animal. */
export function nameOf({ face, name }: Named): string {
  return name ?? homeText().players.faces[face];
}

/** Typed words for within a sentence, which Arabic or Hebrew would otherwise reorder. */
export function isolate(typed: string): string {
  return `\u2068${typed}\u2069`;
}

/** A player's name for within a sentence. */
export function quoteName(player: Named): string {
  return player.name === null ? nameOf(player) : isolate(player.name);
}

export function changeFamily(change: FamilyChange): Promise<void> {
  return updateOverview({ type: "changeFamily", change });
}
