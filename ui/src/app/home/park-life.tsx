import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { type Actor, actorOf, piecesOf } from "../../games/zoo/life/cast";
import { LivingHabitat } from "../../games/zoo/life/living-habitat";
import { freed } from "../../games/zoo/residents";
import type { Habitat } from "../../protocol";
import { overview } from "../../state/overview";

/** They keep the park until the player has freed animals to take their places. */
// biome-ignore format: a table
const KEEPERS: Actor[] = [
  { id: "lion", picture: "lion", call: ["roar", 2], gait: "hop", size: 130, home: { across: 26, depth: 46 } },
  { id: "chick", picture: "chick", call: ["chirp", 0], gait: "hop", size: 88, home: { across: 52, depth: 72 } },
  { id: "frog", picture: "frog", call: ["quack", -4], gait: "swim", size: 84, home: { across: 80, depth: 53 } },
];

/** The habitat's own animals and the companion. Others visit if that would leave it too empty. */
function castFor(habitat: Habitat): Actor[] {
  const { companion } = overview.value.zoo;
  const own = freed.value
    .filter((resident) => resident.habitat === habitat)
    .map(({ animal }) => animal);
  const visitors = freed.value
    .map(({ animal }) => animal)
    .filter((animal) => !own.includes(animal))
    .sort((one, other) => Number(one === companion) - Number(other === companion))
    .reverse()
    .map(actorOf)
    .filter(({ keeps }) => !keeps);
  const wanted = Math.max(KEEPERS.length - own.length, visitors[0]?.id === companion ? 1 : 0);
  return [...own.map(actorOf), ...[...visitors, ...KEEPERS].slice(0, wanted)];
}

/** It is only a picture, though its animals and things answer a tap. */
export function ParkLife({ habitat, squeeze }: { habitat: Habitat; squeeze: number }): VNode {
  const { zoo } = overview.value;
  const cast = useMemo(() => castFor(habitat), [habitat, zoo]);
  const pieces = useMemo(() => piecesOf(habitat), [habitat, zoo]);
  return (
    <div class="park" aria-hidden="true">
      <LivingHabitat {...{ habitat, cast, pieces, squeeze }} />
    </div>
  );
}
