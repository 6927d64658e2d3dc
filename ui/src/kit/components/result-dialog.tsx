import type { ComponentProps, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { feedback } from "../../audio/feedback";
import { Confetti } from "./confetti";
import { Dialog } from "./dialog";

type Props = ComponentProps<typeof Dialog> & {
  celebrates: boolean;
  /** A result from the history has had its moment, and opens in silence. */
  recalled?: boolean;
};

let isNextReopened = false;

/** Calls `open`, and the card that it brings back does not celebrate a second time. */
export function reopenResult(open: () => void): void {
  isNextReopened = true;
  open();
}

/** The card that ends a game: with confetti and a fanfare, or with a quiet close. */
export function ResultDialog({ celebrates, recalled, crest, ...card }: Props): VNode {
  const [isSilent] = useState(recalled || isNextReopened);
  useEffect(() => {
    isNextReopened = false;
    if (isSilent) return;
    if (celebrates) feedback("win", "win");
    else feedback("end");
  }, [celebrates, isSilent]);
  const festive = crest && (
    <>
      {celebrates && !isSilent && <Confetti />}
      {celebrates && <span class="sunburst" />}
      {crest}
    </>
  );
  return <Dialog {...card} crest={festive} firm />;
}
