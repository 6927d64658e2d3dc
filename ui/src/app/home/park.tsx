import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { PictureName } from "../../../art/names.ts";
import type { Call } from "../../audio/cue";
import { feedback } from "../../audio/feedback";
import { ANIMALS } from "../../games/zoo/animals";
import { freed } from "../../games/zoo/residents";
import { Picture } from "../../kit/components/icon";
import type { ZooAnimal } from "../../protocol";
import { overview } from "../../state/overview";

interface Stroller {
  picture: PictureName;
  call: [Call, number];
  gait: "walk" | "hop" | "swim" | "fly";
  size: number;
}

/** They keep the park until the player has freed animals to take their places. */
const KEEPERS: Stroller[] = [
  { picture: "chick", call: ["chirp", 0], gait: "hop", size: 64 },
  { picture: "lion", call: ["roar", 2], gait: "hop", size: 100 },
  { picture: "frog", call: ["quack", -4], gait: "swim", size: 60 },
];

/** The largest stands at the back, where it hides nobody. */
const LAWNS = ["lawn-back", "lawn-middle", "lawn-right", "lawn-left"];

function strollerOf(animal: ZooAnimal): Stroller {
  const { call, gait, size } = ANIMALS[animal];
  return { picture: `zoo-${animal}`, call, gait, size };
}

/** Who stands at each spot: the companion first, and then those from furthest on in the zoo. */
function placeAnimals(): [spot: string, Stroller | undefined][] {
  const { companion } = overview.value.zoo;
  const latest = freed.value.map(({ animal }) => animal).reverse();
  const all = [
    ...[...new Set(companion ? [companion, ...latest] : latest)].map(strollerOf),
    ...KEEPERS,
  ];
  const onLand = all
    .filter(({ gait }) => gait === "walk" || gait === "hop")
    .slice(0, LAWNS.length)
    .sort((one, other) => other.size - one.size);
  return [
    ["in-air", all.find(({ gait }) => gait === "fly")],
    ["in-pond", all.find(({ gait }) => gait === "swim")],
    ...LAWNS.map((spot, index): [string, Stroller | undefined] => [spot, onLand[index]]),
  ];
}

/** The zoo's gate and some of the player's animals. It is only a picture, though they answer a tap. */
export function Park(): VNode {
  return (
    <div class="park" aria-hidden="true">
      <Picture name="gate" />
      <Picture name="lilyPond" />
      <Picture name="tulip" />
      <Picture name="sunflower" />
      {placeAnimals().map(
        ([spot, animal]) => animal && <Animal key={animal.picture} spot={spot} {...animal} />,
      )}
    </div>
  );
}

function Animal({
  spot,
  picture,
  call: [sound, step],
  gait,
  size,
}: Stroller & { spot: string }): VNode {
  const [taps, setTaps] = useState(0);

  function answer(): void {
    setTaps(taps + 1);
    feedback({ sound, step });
  }

  return (
    <span class={`stroller free ${gait} ${spot}`} style={{ "--size": size }} onPointerUp={answer}>
      <span class="wanderer">
        {/* A new key starts its animation afresh. */}
        <span key={taps} class={taps > 0 ? "answers" : "steps"}>
          <Picture name={picture} />
        </span>
      </span>
    </span>
  );
}
