import type { ComponentProps, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { feedback } from "../../audio/feedback";
import { Confetti } from "./confetti";
import { Dialog } from "./dialog";

type Props = ComponentProps<typeof Dialog> & {
  celebrates: boolean;
  /** A result from the history has had its moment, and opens in silence. */
  recalled?: boolean;
};

/** The card that ends a game: with confetti and a fanfare, or with a quiet close. */
export function ResultDialog({ celebrates, recalled, crest, ...card }: Props): VNode {
  useEffect(() => {
    if (recalled) return;
    if (celebrates) feedback("win", "win");
    else feedback("end");
  }, [celebrates, recalled]);
  const festive = crest && (
    <>
      {celebrates && !recalled && <Confetti />}
      {celebrates && <span class="sunburst" />}
      {crest}
    </>
  );
  return <Dialog {...card} crest={festive} firm />;
}
