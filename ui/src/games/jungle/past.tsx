import type { VNode } from "preact";
import { useCallback, useState } from "preact/hooks";
import { t } from "../../i18n";
import type { Board } from "../../kit/board/board";
import { Button } from "../../kit/components/button";
import { useLoaded } from "../../kit/components/use-loaded";
import type { GameId, JungleView } from "../../protocol";
import { goTo, goUp } from "../../state/navigation";
import { ResultButton } from "../shared/result-button";
import { openGame } from "../shared/start";
import { markLastMove, ONLY_LOOKING } from "../shared/turns/board";
import { AnalysisButton } from "./analysis/open";
import { createBoard, footSide } from "./board";
import { MoveList, ResultCard } from "./cards";
import { Pieces } from "./pieces";
import { JungleLayout } from "./play-area";
import { describeCell } from "./speech";

async function openPast(id: GameId): Promise<{ view: JungleView; board: Board }> {
  const view = await openGame({ kind: "past", id }, "jungle");
  const board = createBoard(view);
  board.listen(ONLY_LOOKING);
  board.grid.label((cell) => describeCell(view, cell));
  new Pieces(board).settle(view, null);
  markLastMove(board, view.history[view.history.length - 1]);
  return { view, board };
}

/** A game from the history: its last position, its result and the way to its review. */
export function PastJungleScreen({ id }: { id: GameId }): VNode | null {
  const past = useLoaded(useCallback(() => openPast(id), [id]));
  const [card, setCard] = useState<"result" | "moves" | null>("result");
  if (!past) return null;
  const { view, board } = past;
  const close = (): void => setCard(null);
  const review = (): void => goTo({ screen: "pastJungleReview", id });
  return (
    <>
      <JungleLayout title={t().modes.jungle} board={board} view={view}>
        <ResultButton look="tool" onPress={() => setCard("result")} />
        <Button look="tool" icon="review" disabled={view.history.length === 0} onPress={review}>
          {t().review.title}
        </Button>
        <AnalysisButton
          look="tool"
          source={{ kind: "game", game: { kind: "past", id } }}
          foot={footSide(view)}
        />
        <Button look="tool" icon="list" onPress={() => setCard("moves")}>
          {t().jungle.moveList}
        </Button>
      </JungleLayout>
      {card === "moves" && <MoveList view={view} board={board} onClose={close} />}
      {card === "result" && view.result && (
        <ResultCard
          view={view}
          result={view.result}
          recalled
          onward={[t().back, goUp]}
          onReview={review}
          onClose={close}
        />
      )}
    </>
  );
}
