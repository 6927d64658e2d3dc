import type { VNode } from "preact";
import { t } from "../../i18n";
import { Lesson } from "../../kit/components/lesson";
import type { FromTo, JungleView } from "../../protocol";
import { finishLesson } from "../../state/overview";
import type { JungleGame } from "./game";

/** The two tips of a player's first game. */
export function FirstLesson({ game, covered }: { game: JungleGame; covered: boolean }): VNode {
  const view = game.shown.value;
  const { history, opponent, link } = view;
  const own = history.filter(({ piece: { side } }) =>
    link ? side === link.side : side !== opponent?.side,
  );
  return (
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
  );
}

/** A move toward the enemy, for the lesson to point out. */
function stepForward({ moves, turn }: JungleView): FromTo | null {
  const forward = ({ from, to }: FromTo): boolean =>
    to[0] === from[0] && (turn === "red" ? to > from : to < from);
  return moves.find(forward) ?? moves[0] ?? null;
}
