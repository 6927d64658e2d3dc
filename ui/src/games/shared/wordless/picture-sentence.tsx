import { isValidElement, type VNode } from "preact";
import type { PictureName } from "../../../../art/names.ts";
import { Picture } from "../../../kit/components/icon";
import type { Piece, Side } from "../../../protocol";
import { Token } from "../turns/token";

/** What stands between the pictures. Each is strokes on a square of 24. */
const VERBS = {
  beats: "M6 4l13 8l-13 8",
  trades: "M2 6l7 6l-7 6M22 6l-7 6l7 6",
  goes: "M3 12h17M13 5l7 7l-7 7",
  leaps: "M2 18C4 2 17 2 20 17M14.5 13.5L20 18.5l2.5-7",
  steps: "M9 5l3-3l3 3M9 19l3 3l3-3M5 9l-3 3l3 3M19 9l3 3l-3 3M12 3v18M3 12h18",
  is: "M6 8h12M6 16h12",
  cannot: "M5 5l14 14M19 5L5 19",
  and: "M12 1v22",
};

type Verb = keyof typeof VERBS;
export type Ground = "river" | `${"trap" | "den"} ${Side}`;

/** A rule in pictures, such as `[elephant, "beats", lion]`. "and" parts two of them. */
export type Sentence = (Verb | PictureName | Piece | VNode)[];

/** It stands beside words that say the same, so a screen reader passes over it. */
export function PictureSentence({ sentence }: { sentence: Sentence }): VNode {
  const length = sentence.reduce((sum, sign) => sum + (isVerb(sign) ? 0.6 : 1.1), 0);
  return (
    <span class="picture-sentence" style={{ "--length": length }} aria-hidden="true">
      {sentence.map(drawSign)}
    </span>
  );
}

function isVerb(sign: Sentence[number]): sign is Verb {
  return typeof sign === "string" && sign in VERBS;
}

function drawSign(sign: Sentence[number]): VNode {
  if (isVerb(sign)) return <VerbSign verb={sign} />;
  if (typeof sign === "string") return <Picture name={sign} />;
  return isValidElement(sign) ? sign : <Token piece={sign} />;
}

export function VerbSign({ verb }: { verb: Verb }): VNode {
  return (
    <svg class={`verb verb-${verb}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={VERBS[verb]} />
    </svg>
  );
}

/** A square of the board, perhaps with a piece on it. */
export function square(ground: Ground, piece?: Piece): VNode {
  return <span class={`ground ${ground}`}>{piece && <Token piece={piece} />}</span>;
}

/** A side's colour: a token with no animal on it, or with the face of whoever plays it. */
export function colourToken(side: Side | null, face?: PictureName): VNode {
  return (
    <span class={`token colour-token ${side ?? "unsided"}`}>{face && <Picture name={face} />}</span>
  );
}
