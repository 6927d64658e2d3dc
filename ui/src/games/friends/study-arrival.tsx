import type { VNode } from "preact";
import { t } from "../../i18n";
import type { LinkPreview, StudyOffer } from "../../protocol";
import { failureOf } from "../../state/backend";
import { showToast } from "../../state/messages";
import { isLittleOne, overview } from "../../state/overview";
import { quoteName } from "../../state/players";
import { BoardDiagram } from "../shared/turns/board-diagram";
import { ArrivalCard } from "./arrival-card";
import { sayRules } from "./jungle-arrival";

interface Props {
  preview: LinkPreview;
  offer: StudyOffer;
  accept(): Promise<void>;
}

/** A position that opens on the analysis board, which a little one does not have. */
export function StudyArrival({ preview: { sender, isOwn }, offer, accept }: Props): VNode {
  const { board, result } = offer;
  const { positionLink: words, jungle } = t();
  const standing = !result
    ? jungle.spoken.toMove(jungle.sides[board.turn])
    : result.winner
      ? jungle.wins(jungle.sides[result.winner])
      : jungle.draw;
  const notes = [
    offer.plies > 0 && words.withMoves,
    offer.isKept && words.isKept,
    isLittleOne.value && words.notForLittleOne,
  ].flatMap((note) => note || []);
  return (
    <ArrivalCard
      sender={sender}
      title={isOwn ? words.own : words.sentYou(quoteName(sender))}
      action={isLittleOne.value ? undefined : words.open}
      accept={() => accept().catch(sayIfFull)}
    >
      <div class="position-preview">
        <BoardDiagram board={board} foot={offer.foot} />
        <div>
          <strong>{standing}</strong>
          <p class="aside">{t().sentences([...sayRules(offer.options), ...notes])}</p>
        </div>
      </div>
    </ArrivalCard>
  );
}

function sayIfFull(error: unknown): void {
  const { code } = failureOf(error);
  const { studies, studyPlies } = overview.peek().limits;
  if (code === "tooManyStudies") showToast(t().study.tooMany(studies));
  else if (code === "studyFull") showToast(t().study.full(studyPlies));
  else throw error;
}
