import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";
import type { FromTo } from "../../protocol";
import { announce } from "../../state/messages";
import type { Board } from "../board/board";

import { Button } from "./button";

export const LESSON_MOVES = 2;

interface Props {
  onFinish(): unknown;
  board: Board;
  movesPlayed: number;
  /** The move at which the lesson began, if that was before it was shown this time. */
  startsAt?: number;
  /** The move to point out. */
  example: FromTo | null;
  /** True while a dialog hides the lesson, from eyes and screen readers alike. */
  covered: boolean;
  /** What to say before the first move, and after it. */
  steps: [string, string];
  children?: ComponentChildren;
}

/** Teaches a game on its board in two moves: a hand shows the first, and a tip follows it. */
export function Lesson({
  onFinish,
  board,
  movesPlayed,
  startsAt = movesPlayed,
  example,
  covered,
  steps,
  children,
}: Props): VNode {
  const movesBefore = useRef(startsAt);
  const step = Math.abs(movesPlayed - movesBefore.current);
  const text = steps[step === 0 ? 0 : 1];
  const pointed = step === 0 && !covered ? example : null;

  useEffect(() => {
    if (!covered) announce(text);
  }, [text, covered]);
  useEffect(() => {
    board.pointOut(pointed);
    return () => board.pointOut(null);
  }, [board, pointed]);
  const finished = step >= LESSON_MOVES;
  useEffect(() => {
    if (finished) onFinish();
  }, [finished]);

  function dismiss(): void {
    // The button is about to go, and would take the focus with it.
    board.grid.focus();
    onFinish();
  }

  return (
    <div class="lesson">
      {step > 0 && children}
      <p>{text}</p>
      <Button look="plain" onPress={dismiss}>
        {step === 0 ? t().skip : t().gotIt}
      </Button>
    </div>
  );
}
