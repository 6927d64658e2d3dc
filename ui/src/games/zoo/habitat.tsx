import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { PictureName } from "../../../art/names.ts";
import { feedback } from "../../audio/feedback";
import { formatNumber, t } from "../../i18n";
import { Confetti } from "../../kit/components/confetti";
import { Picture } from "../../kit/components/icon";
import type { Habitat, Resident } from "../../protocol";
import { isLittleOne, overview } from "../../state/overview";
import { nameOfPiece } from "./building/grounds";
import type { Meeting } from "./life/animal";
import { castOf, type Dweller, piecesOf } from "./life/cast";
import type { Piece } from "./life/fixtures";
import { LivingHabitat } from "./life/living-habitat";
import { inBalloons, nameOf, residentsOf } from "./residents";

export type { Piece };

interface Props {
  habitat: Habitat;
  onMeet?(resident: Resident): void;
  /** A thing was tapped, which also sends an animal to it. */
  onSelect?(piece: Piece): void;
  /** It has a ring round its foot. */
  selected?: Piece | null;
  /**
   * It hovers at its spot, in place of the thing of the same purpose or the ornament of the same
   * id. Meanwhile nothing here takes a touch.
   */
  placing?: Piece | null;
}

/** The fanfare for a habitat's last thing follows the sound of building it. */
const FANFARE_MS = 900;

/**
 * A habitat's things and animals, as buttons. Animals still to be freed are shadows. Whatever is
 * built or moved while it is on show lands with its dust and sound, and an animal comes to try it.
 */
export function HabitatView({ habitat, onMeet, onSelect, selected, placing }: Props): VNode {
  const { zoo } = overview.value;
  const here = residentsOf(habitat);
  const cast = useMemo(() => castOf(residentsOf(habitat)), [habitat, zoo]);
  const pieces = useMemo(() => piecesOf(habitat), [habitat, zoo]);
  const isFinished = pieces.filter((piece) => "purpose" in piece).length === zoo.limits.things;

  function meetingOf({ id }: Dweller): Meeting {
    const resident = here.find(({ animal }) => animal === id) as Resident;
    const isCompanion = zoo.companion === id;
    const notes = [nameOf(resident.animal)];
    if (!resident.freed) notes.push(t().zoo.unmet);
    if (isCompanion) notes.push(t().zoo.companion);
    return {
      label: t().cellLabel(notes),
      isCompanion,
      note: !resident.freed && !placing && <Requirement resident={resident} />,
      onMeet: () => onMeet?.(resident),
    };
  }

  const labelOf = (piece: Piece): string => nameOfPiece(habitat, piece);

  return (
    <>
      <Finishing key={habitat} isFinished={isFinished} />
      <LivingHabitat
        {...{ habitat, cast, pieces, meetingOf, labelOf, onSelect, selected, placing }}
      />
    </>
  );
}

/** Light, confetti, a fanfare and a jump for joy, if the habitat's last thing is built while it is on show. */
function Finishing({ isFinished }: { isFinished: boolean }): VNode | null {
  const [wasFinished] = useState(isFinished);
  const [isOver, setOver] = useState(false);
  const isNews = isFinished && !wasFinished && !isOver;
  useEffect(() => {
    if (isNews) feedback({ sound: "win", delay: FANFARE_MS }, "win");
  }, [isNews]);
  return isNews ? (
    <div class="habitat habitat-finished" onAnimationEnd={() => setOver(true)}>
      <Picture name="rays" />
      <Confetti />
    </div>
  ) : null;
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
      case "boss":
        return [`boss-${need.boss}`, t().zoo.beatBoss];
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
