import type { VNode } from "preact";
import { t } from "../../i18n";
import type { Figure } from "../../kit/actor/figure";
import { Lesson } from "../../kit/components/lesson";
import { TipGiver } from "../../kit/components/speaker";
import type { FromTo, JungleView } from "../../protocol";
import { finishLesson } from "../../state/overview";
import { figureOfFace, JUNGLE_COACH, RIVALS } from "../shared/cast/cast";
import type { JungleGame } from "./game";
import { moodOf } from "./mood";

/** The two tips of a player's first game. */
export function FirstLesson({ game, covered }: { game: JungleGame; covered: boolean }): VNode {
  const view = game.shown.value;
  const { history, opponent, link } = view;
  const own = history.filter(({ piece: { side } }) =>
    link ? side === link.side : side !== opponent?.side,
  );
  return (
    <TipGiver figure={teacherOf(view)} acting={game.rival} mood={moodOf(view)}>
      <Lesson
        onFinish={() => finishLesson("jungle")}
        board={game.board}
        movesPlayed={own.length}
        // A game by link is opened anew for each move, perhaps in another browser.
        startsAt={link ? 0 : undefined}
        example={stepForward(view)}
        covered={covered}
        steps={[t().jungle.lesson.move, t().jungle.lesson.goal]}
      />
    </TipGiver>
  );
}

/** The tips take the opponent's place, so the opponent gives them. Two at one device have the coach. */
function teacherOf({ opponent, link }: JungleView): Figure {
  if (opponent) return RIVALS[opponent.level];
  return link?.friend ? figureOfFace(link.friend.face) : JUNGLE_COACH;
}

/** A move toward the enemy, for the lesson to point out. */
function stepForward({ moves, turn }: JungleView): FromTo | null {
  const forward = ({ from, to }: FromTo): boolean =>
    to[0] === from[0] && (turn === "red" ? to > from : to < from);
  return moves.find(forward) ?? moves[0] ?? null;
}
