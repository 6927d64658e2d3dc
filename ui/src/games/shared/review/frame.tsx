import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import type { Acting } from "../../../kit/actor/acting";
import type { Figure } from "../../../kit/actor/figure";
import type { Board } from "../../../kit/board/board";
import { Button } from "../../../kit/components/button";
import { Dialog } from "../../../kit/components/dialog";
import { GameLayout } from "../../../kit/components/game-layout";
import { Speaker } from "../../../kit/components/speaker";
import { Steps, useWatchedBoard } from "./steps";
import type { TimelineProps } from "./timeline";

interface Props {
  board: Board;
  coach: Figure;
  /** Set for a coach that acts along with what the board shows. */
  acting?: Acting;
  /** Set at the move that the coach is proudest of. */
  cheers?: boolean;
  /** Names the move. */
  heading: string;
  /** What the coach says of it, in one plain sentence. */
  sentence: string;
  /** What only the board shows, for a screen reader. */
  unseen?: string[];
  /** Plays what the sentence is about, and puts the board back. Absent if there is nothing to show. */
  onDemonstrate?(): unknown;
  timeline: TimelineProps;
  /** A line between the coach and the board, such as the goals that are left. */
  standing?: ComponentChildren;
  /** The figures, which wait behind a button. Given a function that closes them. */
  details: ComponentChildren | ((close: () => void) => ComponentChildren);
  /** Buttons to stand after Show me. */
  children: ComponentChildren;
}

/** The screen of every review: a coach who says why, the board, and ways to move through the game. */
export function ReviewFrame(props: Props): VNode {
  const { board, coach, heading, sentence, unseen = [], onDemonstrate, timeline, details } = props;
  const [detailed, setDetailed] = useState(false);
  const close = (): void => setDetailed(false);
  const words = t().review;
  const detailsButton = (
    <Button look="round" icon="help" label={words.details} onPress={() => setDetailed(true)} />
  );
  useWatchedBoard(board);
  return (
    <>
      <GameLayout title={words.title} board={board} headerButton={detailsButton}>
        <div class="review-coach">
          <Speaker
            figure={coach}
            acting={props.acting}
            mood={props.cheers ? "cheer" : "calm"}
            heading={heading}
          >
            {sentence}
          </Speaker>
        </div>
        {props.standing}
        <Steps timeline={timeline} spoken={t().cellLabel([heading, sentence, ...unseen])} />
        <div class="review-actions below">
          <Button look="primary" disabled={!onDemonstrate} onPress={() => onDemonstrate?.()}>
            {words.showMe}
          </Button>
          {props.children}
        </div>
      </GameLayout>
      {detailed && (
        <Dialog title={words.details} onClose={close}>
          {typeof details === "function" ? details(close) : details}
        </Dialog>
      )}
    </>
  );
}
