import type { ComponentChildren, VNode } from "preact";
import { t } from "../../i18n";
import type { Acting } from "../../kit/actor/acting";
import { useReadAloud } from "../../kit/components/read-aloud";
import { ResultDialog } from "../../kit/components/result-dialog";
import type { FlipResult, FlipView } from "../../protocol";
import { isLittleOne } from "../../state/overview";
import { type MainAction, ResultActions } from "../shared/turns/buttons";
import { RivalCrest } from "../shared/turns/rival-crest";
import { ScoreBetween } from "../shared/turns/seating";
import { PictureSentence } from "../shared/wordless/picture-sentence";
import { CoinNews } from "../zoo/building/coin-news";
import { ZooNews } from "../zoo/news";
import { moodOf } from "./mood";
import { whoIsAt } from "./seats";
import { resultInPictures } from "./sentences";
import { explainEnding } from "./speech";

interface Props {
  view: FlipView;
  result: FlipResult;
  /** Set for a game from the history. */
  recalled?: boolean;
  /** Carries the last reaction on from the board. */
  acting?: Acting;
  extras?: ComponentChildren;
  onward: MainAction;
  onClose(): void;
}

export function ResultCard({ view, result, onward, acting, ...card }: Props): VNode {
  const { jungle, flip } = t();
  const { setup, history } = view;
  const { verdict } = result;
  const victor = verdict === "loss" ? setup.level : null;

  function title(): string {
    if (verdict === "draw") return jungle.draw;
    if (victor) return jungle.computerWins(flip.levels[victor].name);
    if (setup.level) return jungle.youWin;
    return jungle.wins(whoIsAt(view, verdict === "win" ? "near" : "far"));
  }

  useReadAloud(card.recalled ? null : title());
  const prize = verdict === "draw" ? "handshake" : "trophy";
  return (
    <ResultDialog
      {...card}
      title={title()}
      crest={
        <RivalCrest
          level={setup.level}
          mood={moodOf(view)}
          acting={acting}
          prize={victor ? null : prize}
        />
      }
      actions={<ResultActions onward={onward} onClose={card.onClose} />}
      celebrates={verdict !== "draw" && !victor}
    >
      {isLittleOne.value && <PictureSentence sentence={resultInPictures(view, result)} />}
      <p>{explainEnding(view, result)}</p>
      <ScoreBetween game={view} />
      <p class="aside">{jungle.length(history.length)}</p>
      {!card.recalled && (setup.level ? <ZooNews source="flip" /> : <CoinNews />)}
    </ResultDialog>
  );
}
