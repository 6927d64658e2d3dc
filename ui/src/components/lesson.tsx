import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Board } from "../board/board";
import { t } from "../i18n";
import type { Swap } from "../protocol";
import { announce } from "../state/messages";

import { Button } from "./button";

interface Props {
  onFinish(): unknown;
  board: Board;
  movesPlayed: number;
  /** The move to point out; null while the board is covered. */
  example: Swap | null;
  /** What to say before the first move, and after it. */
  steps: [string, string];
  children?: ComponentChildren;
}

/** Teaches a game on its board in two moves: a hand shows the first, and a tip follows it. */
export function Lesson({ onFinish, board, movesPlayed, example, steps, children }: Props): VNode {
  const movesBefore = useRef(movesPlayed);
  const step = Math.abs(movesPlayed - movesBefore.current);
  const text = steps[step === 0 ? 0 : 1];
  const pointed = step === 0 ? example : null;

  useEffect(() => announce(text), [text]);
  useEffect(() => {
    board.pointOut(pointed);
    return () => board.pointOut(null);
  }, [board, pointed]);
  const finished = step >= steps.length;
  useEffect(() => {
    if (finished) onFinish();
  }, [finished]);

  return (
    <div class="lesson">
      {step > 0 && children}
      <p>{text}</p>
      <Button look="plain" onPress={onFinish}>
        {step === 0 ? t().skip : t().gotIt}
      </Button>
    </div>
  );
}
