import type { VNode } from "preact";
import { ReadAloud } from "../../../kit/components/read-aloud";
import { useMediaQuery } from "../../../kit/components/use-media-query";
import { PictureSentence, type Sentence } from "./picture-sentence";

/** Here the words are left to the voice and to screen readers. */
const SHORT_SCREEN = "(max-height: 740px)";

/** One thing to tell a little one, in two ways. */
export interface Telling {
  sentence: Sentence;
  words: string;
  /** Set if it is read aloud only when she asks. */
  waits?: boolean;
}

/** A speech bubble of pictures. Its words are read aloud, and shown to a grown-up if there is room. */
export function PictureTip({ by, telling }: { by: VNode; telling: Telling }): VNode {
  const { sentence, words, waits } = telling;
  const isShort = useMediaQuery(SHORT_SCREEN);
  return (
    <div class="picture-tip">
      {by}
      <div class="card bubble">
        <div class="picture-tip-body">
          <PictureSentence key={words} sentence={sentence} />
          <p class={isShort ? "offstage" : undefined}>{words}</p>
        </div>
        <ReadAloud text={words} waits={waits} />
      </div>
    </div>
  );
}
