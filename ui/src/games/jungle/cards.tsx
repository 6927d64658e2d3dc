import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";
import type { Acting } from "../../kit/actor/acting";
import type { Board } from "../../kit/board/board";
import { Button } from "../../kit/components/button";
import { CopyButton } from "../../kit/components/copy-button";
import { Dialog } from "../../kit/components/dialog";
import { bringIntoView } from "../../kit/components/into-view";
import { ResultDialog } from "../../kit/components/result-dialog";
import type { JungleResult, JungleView, Side } from "../../protocol";
import { type MainAction, ResultActions } from "../shared/turns/buttons";
import { RivalCrest } from "../shared/turns/rival-crest";
import { ScoreBetween } from "../shared/turns/seating";
import { BareAnimal, Token } from "../shared/turns/token";
import { CoinNews } from "../zoo/building/coin-news";
import { ZooNews } from "../zoo/news";
import { moodOf } from "./mood";
import { movesIn } from "./move-numbers";
import { receivesOdds, sayOdds } from "./odds";
import { RatingNews } from "./ratings/news";
import { sayRemark } from "./remarks";
import { nameOfSide } from "./seats";
import { describePly, explainEnding, opponentName, writePly } from "./speech";
import { TurnRound } from "./turn-round";

interface Closable {
  onClose(): void;
}

interface MoveListProps extends Closable {
  view: JungleView;
  board: Board;
  /** What else can be done with the game. */
  children?: ComponentChildren;
}

export function MoveList({ view, board, onClose, children }: MoveListProps): VNode {
  const { history } = view;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => bringIntoView(list.current?.lastElementChild), []);

  return (
    <Dialog
      title={t().jungle.moveList}
      onClose={onClose}
      extras={
        <>
          {children}
          <TurnRound board={board} look="plain" onPress={onClose} />
          {history.length > 0 && view.text && (
            <CopyButton label={t().jungle.copy} text={view.text} />
          )}
        </>
      }
    >
      {history.length === 0 && <p>{t().jungle.noMovesYet}</p>}
      <ol class="move-list" ref={list}>
        {history.map((ply, index) => (
          <li key={index}>
            <span class="offstage">
              {t().cellLabel([t().review.move(movesIn(index + 1)), describePly(ply)])}
            </span>
            <span class="move" aria-hidden="true">
              <small>{movesIn(index + 1)}</small>
              <Token piece={ply.piece} />
              {writePly(ply)}
              {ply.captured && <BareAnimal animal={ply.captured.animal} />}
            </span>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}

export function ResignCard({
  view,
  onResign,
  onClose,
}: Closable & { view: JungleView; onResign(side: Side): unknown }): VNode {
  const { resignTitle, resigns } = t().jungle;
  const cancel = (
    <Button look="primary" onPress={onClose}>
      {t().cancel}
    </Button>
  );
  return (
    <Dialog title={resignTitle} onClose={onClose} actions={cancel}>
      <div class="button-row">
        {(["red", "blue"] as const).map((side) => (
          <Button key={side} look="plain" onPress={() => onResign(side)}>
            <span class={`player-mark ${side}`} />
            {resigns(nameOfSide(view, side))}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

interface ResultProps extends Closable {
  view: JungleView;
  result: JungleResult;
  /** Set for a game from the history. */
  recalled?: boolean;
  /** Carries the last reaction on from the board. */
  acting?: Acting;
  onReview(): void;
  onward: MainAction;
}

export function ResultCard({
  view,
  result,
  recalled,
  acting,
  onReview,
  onward,
  onClose,
}: ResultProps): VNode {
  const words = t().jungle;
  const { opponent, odds, history } = view;
  const { winner } = result;
  const practice = view.slot === "practice";
  const remark = sayRemark(view);
  const victor = opponent?.side === winner ? opponent.level : null;

  function title(): string {
    if (!winner) return words.draw;
    if (victor) return words.computerWins(t().ladder.characters[victor].name);
    return opponent ? words.youWin : words.wins(nameOfSide(view, winner));
  }

  const review = (
    <Button look="plain" icon="review" onPress={onReview}>
      {t().review.title}
    </Button>
  );
  return (
    <ResultDialog
      title={title()}
      crest={
        <RivalCrest
          level={opponent?.level}
          mood={moodOf(view)}
          acting={acting}
          prize={victor ? null : view.crown === "won" ? "crown" : winner ? "trophy" : "handshake"}
        />
      }
      actions={<ResultActions onward={onward} onClose={onClose} />}
      extras={history.length > 0 && review}
      onClose={onClose}
      recalled={recalled}
      celebrates={winner !== null && !victor}
    >
      <p>{t().sentences([explainEnding(view, result), ...(odds ? [sayOdds(view, odds)] : [])])}</p>
      <ScoreBetween game={view} />
      {!practice && winner && !victor && receivesOdds(view) && (
        <p class="aside">{t().odds.countsApart}</p>
      )}
      {opponent && view.crown === "won" && (
        <p>
          <strong>{t().ladder.crownWon(t().ladder.characters[opponent.level].name)}</strong>
        </p>
      )}
      {view.crown === "forfeited" && winner && !victor && <p>{t().ladder.crownRule}</p>}
      <RatingNews view={view} />
      {opponent && remark && <p>{t().remarks.said(opponentName(opponent), remark)}</p>}
      <p class="aside">
        {practice ? t().review.practiceNote : words.length(movesIn(history.length))}
      </p>
      {!recalled &&
        (view.slot === "computer" && opponent?.level !== "parrot" && !receivesOdds(view) ? (
          <ZooNews source="computer" />
        ) : (
          <CoinNews />
        ))}
    </ResultDialog>
  );
}
