import type { VNode } from "preact";
import { language, t } from "../../../i18n";
import { Picture } from "../../../kit/components/icon";
import type { Animal, Piece } from "../../../protocol";

/** Weakest first. */
export const ANIMALS: Animal[] = [
  "rat",
  "cat",
  "dog",
  "wolf",
  "leopard",
  "tiger",
  "lion",
  "elephant",
];

/** The picture of a piece: round for Red, square for Blue. It is 1em wide. */
export function Token({ piece: { side, animal, rank } }: { piece: Piece }): VNode {
  const lettered = language.value !== "en";
  return (
    <span class={`token ${side}${lettered ? " lettered" : ""}`} data-piece={`${side} ${animal}`}>
      <Picture name={`piece-${animal}`} />
      {lettered && <span class="token-name">{t().jungle.animals[animal]}</span>}
      <span class="token-rank">{rank}</span>
    </span>
  );
}
