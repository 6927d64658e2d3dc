// Which habitat Home shows. It is only a view, so the device notes it and the save does not.
import { readNote, writeNote } from "../../platform";
import type { Habitat } from "../../protocol";
import { overview } from "../../state/overview";
import { currentPlayer } from "../../state/players";

const noteName = (): string => `menagerie-last-built-${currentPlayer.peek().number}`;

export function noteBuiltIn(habitat: Habitat): void {
  writeNote(noteName(), habitat);
}

/** Where the player last built on this device, or else the furthest habitat that has anything. */
export function lastBuiltIn(): Habitat | undefined {
  const begun = overview.value.zoo.grounds
    .filter(({ built }) => built.length > 0)
    .map(({ habitat }) => habitat);
  // The first read of a note blocks the page, so it is read only if there is a choice.
  const noted = begun.length > 1 ? readNote(noteName()) : null;
  return begun.find((habitat) => habitat === noted) ?? begun.pop();
}
