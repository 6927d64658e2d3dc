import type { VNode } from "preact";
import { Picture } from "../../../kit/components/icon";
import type { Animal, Piece, PieceFaces } from "../../../protocol";
import { characterOf, pieceFaces } from "./faces";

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

export const STRONGEST_FIRST = [...ANIMALS].reverse();

interface Props {
  /** Without a rank, it shows none. */
  piece: Omit<Piece, "rank"> & { rank?: number };
  /** For a sample. Any other piece follows the player's setting. */
  faces?: PieceFaces;
}

/** The picture of a piece: round for Red, square for Blue. It is 1em wide. */
export function Token({ piece: { side, animal, rank }, faces = pieceFaces.value }: Props): VNode {
  return (
    <span class={`token ${side} faces-${faces}`} data-piece={`${side} ${animal}`}>
      {faces !== "characters" && <Picture name={`piece-${animal}`} />}
      {faces !== "pictures" && <Character class="token-name" animal={animal} />}
      {rank && <span class="token-rank">{rank}</span>}
    </span>
  );
}

/** An animal that is off the board, with no counter under it. It is too small for both faces. */
export function BareAnimal({ animal }: { animal: Animal }): VNode {
  if (pieceFaces.value === "characters") return <Character class="bare-name" animal={animal} />;
  return <Picture name={`piece-${animal}`} />;
}

/** A page's translator leaves it alone, since it is a piece's face and not a word. */
function Character(props: { class: string; animal: Animal }): VNode {
  const { text, lang } = characterOf(props.animal);
  return (
    <span class={props.class} lang={lang} translate={false}>
      {text}
    </span>
  );
}
