import type { VNode } from "preact";
import { t } from "../../../i18n";
import type { Piece } from "../../../protocol";
import { ANIMALS, Token } from "./token";

export function Ranks(): VNode {
  const { animals, rank } = t().jungle;
  const pieces = ANIMALS.map(
    (animal, index): Piece => ({ side: "red", animal, rank: index + 1 }),
  ).reverse();
  return (
    <ol class="ranks">
      {pieces.map((piece) => (
        <li key={piece.animal}>
          <span aria-hidden="true">
            <Token piece={piece} />
          </span>
          {animals[piece.animal]}
          <span class="offstage">{rank(piece.rank)}</span>
        </li>
      ))}
    </ol>
  );
}
