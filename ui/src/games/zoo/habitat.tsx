import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { PictureName } from "../../../art/names.ts";
import { formatNumber, t } from "../../i18n";
import { Picture } from "../../kit/components/icon";
import type { Habitat, Resident } from "../../protocol";
import { isLittleOne, overview } from "../../state/overview";
import { ANIMALS } from "./animals";
import { call, inBalloons, nameOf, residentsOf } from "./residents";

interface Props {
  habitat: Habitat;
  onMeet?(resident: Resident): void;
}

/** A habitat's animals, standing in its backdrop. Those still to be freed are shadows. */
export function Residents({ habitat, onMeet }: Props): VNode {
  const here = residentsOf(habitat);
  const leftToRight = [...here].sort(
    (one, other) => ANIMALS[one.animal].spot[0] - ANIMALS[other.animal].spot[0],
  );
  return (
    <ul class="habitat" key={habitat}>
      {here.map((resident) => {
        const { spot, size, gait } = ANIMALS[resident.animal];
        return (
          <li
            key={resident.animal}
            class={resident.freed ? `resident free ${gait}` : "resident"}
            style={{
              "--across": spot[0],
              "--depth": spot[1],
              "--size": size,
              "--rank": leftToRight.indexOf(resident),
            }}
          >
            <ResidentButton resident={resident} onMeet={onMeet} />
          </li>
        );
      })}
    </ul>
  );
}

function ResidentButton({
  resident,
  onMeet,
}: {
  resident: Resident;
  onMeet: Props["onMeet"];
}): VNode {
  const { animal, freed } = resident;
  const [taps, setTaps] = useState(0);
  const isCompanion = overview.value.zoo.companion === animal;
  const words = t().zoo;
  const notes = [nameOf(animal)];
  if (!freed) notes.push(words.unmet);
  if (isCompanion) notes.push(words.companion);

  function answer(): void {
    setTaps(taps + 1);
    if (freed) call(animal);
    onMeet?.(resident);
  }

  return (
    <>
      <button
        type="button"
        data-animal={animal}
        data-repeats
        aria-label={t().cellLabel(notes)}
        onClick={answer}
      >
        <span class="wanderer">
          {/* A new key starts its animation afresh. */}
          <span key={taps} class={taps > 0 ? "answers" : "steps"}>
            <Picture name={`${freed ? "zoo" : "unmet"}-${animal}`} />
            {freed && (taps > 0 || isCompanion) && (
              <span class={isCompanion ? "heart kept" : "heart"}>
                <Picture name="heart" />
              </span>
            )}
          </span>
        </span>
      </button>
      {!freed && <Requirement resident={resident} />}
    </>
  );
}

/** What frees an animal, at a glance. A tap on its shadow tells it in words. */
function Requirement({ resident: { need, have, wanted } }: { resident: Resident }): VNode {
  const count = `${have} / ${wanted}`;
  function parts(): [PictureName, string] {
    switch (need.kind) {
      case "stars":
        return isLittleOne.value
          ? ["balloon", `${inBalloons(wanted) - inBalloons(wanted - have)} / ${inBalloons(wanted)}`]
          : ["star", count];
      case "score":
        return [need.mode, formatNumber(wanted)];
      case "medals":
        return [need.medal, count];
      case "streak":
        // The best streak so far may be long broken, and no part of the way.
        return ["flame", formatNumber(wanted)];
      case "opponent":
        return [need.level, t().jungle.levelName(t().jungle.animals[need.level])];
      case "puzzles":
        return ["puzzle", count];
      case "wins":
        return [need.game, count];
    }
  }

  const [picture, text] = parts();
  return (
    <p class="pill">
      <Picture name={picture} />
      {text}
    </p>
  );
}
