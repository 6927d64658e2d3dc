import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../../i18n";
import type { Board } from "../../../kit/board/board";
import { Button } from "../../../kit/components/button";
import { Timeline, type TimelineProps } from "./timeline";

/** A game's timeline, between the buttons that step through it. */
export function Steps({ timeline, spoken }: { timeline: TimelineProps; spoken: string }): VNode {
  const { step, last, onStep } = timeline;
  const words = t().review;
  return (
    <div class="review-steps below">
      <Button
        look="round"
        icon="back"
        label={words.previous}
        disabled={step === 0}
        onPress={() => onStep(step - 1)}
      />
      <div class="card">
        <Timeline {...timeline} spoken={spoken} />
      </div>
      <Button
        look="round"
        icon="next"
        label={words.next}
        disabled={step === last}
        onPress={() => onStep(step + 1)}
      />
    </div>
  );
}

function declineFocus(click: Event): void {
  click.preventDefault();
  document.querySelector<HTMLElement>(".board :focus")?.blur();
}

/** A click must not lead the focus onto the board, where the arrows would stop stepping. */
export function useWatchedBoard(board: Board): void {
  useLayoutEffect(() => {
    board.element.addEventListener("mousedown", declineFocus);
    return () => board.element.removeEventListener("mousedown", declineFocus);
  }, [board]);
}
