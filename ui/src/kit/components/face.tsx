import type { VNode } from "preact";
import type { PictureName } from "../../../art/names.ts";
import type { Face as FaceName } from "../../protocol";
import { type Named, nameOf } from "../../state/players";
import { Picture } from "./icon";

export const FACES: Record<FaceName, PictureName> = {
  lion: "lion",
  fox: "face-fox",
  chick: "chick",
  owl: "face-owl",
  panda: "face-panda",
  koala: "face-koala",
  tiger: "tiger",
  rabbit: "face-rabbit",
  cat: "cat",
  dog: "dog",
  wolf: "wolf",
  mouse: "rat",
};

/** A guest is a waving hand. */
export function pictureOfFace(face: FaceName | undefined): PictureName {
  return face ? FACES[face] : "guest";
}

/** A player's animal in a round frame. */
export function Face({ face, balloon }: { face: FaceName; balloon?: boolean }): VNode {
  return (
    <span class="medallion player-face">
      <Picture name={FACES[face]} />
      {balloon && <Picture name="balloon" />}
    </span>
  );
}

/** The animal with no frame, for a table or a list of choices. */
export function BareFace({ face }: { face?: FaceName }): VNode {
  return (
    <span class="bare-face">
      <Picture name={pictureOfFace(face)} />
    </span>
  );
}

/** One line that keeps its own direction, and that a page's translator leaves alone. */
export function PlayerName({ player }: { player: Named }): VNode {
  return (
    <bdi class="person-name" translate={player.name === null}>
      {nameOf(player)}
    </bdi>
  );
}
