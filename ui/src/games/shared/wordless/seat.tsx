import type { ComponentChildren, VNode } from "preact";
import type { PictureName } from "../../../../art/names.ts";
import { t } from "../../../i18n";
import type { Piece, Side } from "../../../protocol";
import { BareAnimal } from "../turns/token";
import { colourToken } from "./picture-sentence";

interface SeatProps {
  name: string;
  side: Side | null;
  /** Set while it is this player's turn, to the words for that. */
  turn: string | null;
  /** A picture for the token, or else a character that stands before it. */
  face?: PictureName;
  children?: ComponentChildren;
}

/** A player's face on their colour, which lights up on their turn. */
export function Seat({ name, side, turn, face, children }: SeatProps): VNode {
  const parts = [name, side && t().jungle.sides[side], turn].flatMap((part) => part ?? []);
  return (
    <span class={turn ? "seat to-move" : "seat"} role="img" aria-label={t().cellLabel(parts)}>
      {colourToken(side, face)}
      {children}
    </span>
  );
}

interface OwnProps {
  side: Side | null;
  isToMove: boolean;
  taken: Piece[];
}

/** The little one's own place, under the board, with the animals that she has taken. */
export function OwnSeat({ side, isToMove, taken }: OwnProps): VNode {
  const { jungle, flip } = t();
  const names = taken.map(({ animal }) => jungle.animals[animal]);
  return (
    <div class="own-seat below">
      <Seat face="child" name={jungle.you} side={side} turn={isToMove ? flip.yourTurn : null} />
      {taken.length > 0 && (
        <span class="player-taken" role="img" aria-label={jungle.taken(names)}>
          {taken.map(({ animal }) => (
            <BareAnimal key={animal} animal={animal} />
          ))}
        </span>
      )}
    </div>
  );
}
