import type { VNode } from "preact";
import { Counter } from "../../../kit/components/counter";

interface Props {
  score: number;
  /** Said before it by a screen reader. */
  label?: string;
  /** Set for a game from the history, whose score does not count up again. */
  recalled?: boolean;
}

/** The large score on a result card. */
export function FinalScore({ score, label, recalled }: Props): VNode {
  return (
    <p class="final-score" data-figure="final">
      {label && <span class="offstage">{label}</span>}
      <Counter value={score} from={recalled ? score : 0} duration={800} />
    </p>
  );
}
