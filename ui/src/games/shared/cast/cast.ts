// Who plays each part.
import { computed } from "@preact/signals";
import type { Figure } from "../../../kit/actor/figure";
import type { Face, FlipLevel, JungleLevel } from "../../../protocol";
import { overview } from "../../../state/overview";
import { PUPPETS } from "./puppets";
import { zooFigure } from "./zoo-figures";

export const companionFigure = computed((): Figure => {
  const chosen = overview.value.zoo.companion;
  return chosen ? zooFigure(chosen) : PUPPETS.lion;
});

export const JUNGLE_COACH = zooFigure("owl");

/** The owl is an opponent there. */
export const FLIP_COACH = PUPPETS.lion;

const { rat, cat, dog, wolf, tiger, lion, rabbit, fox } = PUPPETS;

export const RIVALS: Record<JungleLevel | FlipLevel, Figure> = {
  rat,
  cat,
  dog,
  wolf,
  leopard: zooFigure("leopard"),
  tiger,
  lion,
  elephant: zooFigure("elephant"),
  parrot: zooFigure("parrot"),
  chick: {
    picture: "face-chick",
    eyes: [
      [36.1, 23.4, 6.2],
      [63.9, 23.4, 6.2],
    ],
    lid: "#ffde61",
  },
  rabbit,
  fox,
  owl: zooFigure("owl"),
};

/** A player's animal, with its body. */
export function figureOfFace(face: Face): Figure {
  if (face === "mouse") return rat;
  return face === "panda" || face === "koala" ? PUPPETS[face] : RIVALS[face];
}
