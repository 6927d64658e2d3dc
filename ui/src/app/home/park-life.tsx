import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { type Dweller, dwellerOf, piecesOf } from "../../games/zoo/life/cast";
import { LivingHabitat } from "../../games/zoo/life/living-habitat";
import { freed } from "../../games/zoo/residents";
import type { Habitat } from "../../protocol";
import { overview } from "../../state/overview";
import { squeeze } from "./park-scene";

/** They keep the park until the player has freed animals to take their places. */
// biome-ignore format: a table
const KEEPERS: Dweller[] = [
  { id: "lion", picture: "zoo-lion", call: ["roar", 2], gait: "walk", size: 140, home: { across: 22, depth: 54 } },
  { id: "chick", picture: "chick", call: ["chirp", 0], gait: "hop", size: 96, home: { across: 48, depth: 66 } },
  { ...dwellerOf("frog"), id: "keeper", gait: "swim", size: 92, home: { across: 80, depth: 53 } },
];

/** With fewer animals than this the park looks empty. */
const CROWD = 4;

/** The habitat's own animals and the companion. The latest from elsewhere make up the crowd. */
function castFor(habitat: Habitat): Dweller[] {
  const dwellersOf = (isHere: boolean): Dweller[] =>
    freed.value
      .filter((resident) => (resident.habitat === habitat) === isHere)
      .map(({ animal }) => dwellerOf(animal));
  const own = dwellersOf(true);
  const able = [...dwellersOf(false).reverse(), ...KEEPERS].filter(({ keeps }) => !keeps);
  const companion = able.filter(({ id }) => id === overview.value.zoo.companion);
  const visitors = able
    .filter(
      (dweller) =>
        !companion.includes(dweller) && (habitat !== "harbour" || dweller.gait === "swim"),
    )
    .slice(0, Math.max(0, CROWD - own.length - companion.length))
    // What was built is for those who live here.
    .map((dweller): Dweller => ({ ...dweller, keeps: "home" }));
  return [...own, ...companion, ...visitors];
}

/** It is only a picture, though its animals and things answer a tap. */
export function ParkLife({ habitat }: { habitat: Habitat }): VNode {
  const { zoo } = overview.value;
  const cast = useMemo(() => castFor(habitat), [habitat, zoo]);
  const pieces = useMemo(() => piecesOf(habitat), [habitat, zoo]);
  return (
    <div class="park" aria-hidden="true">
      <LivingHabitat {...{ habitat, cast, pieces, squeeze }} />
    </div>
  );
}
