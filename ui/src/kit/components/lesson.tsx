import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";
import type { FromTo } from "../../protocol";
import { announce } from "../../state/messages";
import { isLittleOne } from "../../state/overview";
import type { Board } from "../board/board";
import { Button } from "./button";
import { ReadAloud } from "./read-aloud";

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
  /** True if the player knows the first step already, and needs only the tip. */
  isFirstKnown?: boolean;
  /** Shows a little one what the first step says. */
  firstPicture?: ComponentChildren;
  /** A picture for the second step. */
  children?: ComponentChildren;
}

/**
 * Teaches a game on its board in two moves: a hand shows the first, and a tip follows it. A little
 * one is always shown both, and has the words read to her.
 */
export function Lesson({
  onFinish,
  board,
  movesPlayed,
  startsAt = movesPlayed,
  example,
  covered,
  steps,
  isFirstKnown = false,
  children,
  firstPicture = children,
}: Props): VNode {
  const movesBefore = useRef(startsAt);
  const step = Math.abs(movesPlayed - movesBefore.current);
  const isLittle = isLittleOne.value;
  const isAtFirst = step === 0 && (isLittle || !isFirstKnown);
  const text = steps[isAtFirst ? 0 : 1];
  const pointed = (isAtFirst || isLittle) && !covered ? example : null;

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
      {isAtFirst ? isLittle && firstPicture : children}
      <p>{text}</p>
      {isLittle ? (
        <ReadAloud text={text} waits={covered || finished} />
      ) : (
        <Button look="plain" onPress={dismiss}>
          {isAtFirst ? t().skip : t().gotIt}
        </Button>
      )}
    </div>
  );
}
