import type { VNode } from "preact";
import { t } from "../../../i18n";
import { Actor } from "../../../kit/actor/actor";
import { Button } from "../../../kit/components/button";
import { Picture } from "../../../kit/components/icon";
import { ResultDialog } from "../../../kit/components/result-dialog";
import type { JungleLinkState, JungleResult } from "../../../protocol";
import { figureOfFace } from "../../shared/cast/cast";
import { ResultActions } from "../../shared/turns/buttons";
import { nameOfFriend } from "../../shared/turns/link-news";
import { CoinNews } from "../../zoo/building/coin-news";
import { movesIn } from "../move-numbers";
import { sayOdds } from "../odds";
import { explainEnding } from "../speech";
import type { LinkGame } from "./game";
import { beginByLink } from "./invite";
import { SendGame } from "./send";

interface Props {
  game: LinkGame;
  link: JungleLinkState;
  result: JungleResult;
  /** Set for a result that the player has seen before. */
  recalled: boolean;
  onReview(): void;
  onClose(): void;
}

/** An ending that is still to be sent has neither a review nor a rematch. */
export function LinkResultCard({ game, link, result, recalled, onReview, onClose }: Props): VNode {
  const view = game.shown.value;
  const { jungle, jungleLink: words } = t();
  const hasWon = result.winner === link.side;
  const isUnsent = link.stage === "unsent";
  const lost = link.friend ? (
    <Actor figure={figureOfFace(link.friend.face)} mood="cheer" />
  ) : (
    <Picture name="letter" />
  );
  const rematch = (): unknown => beginByLink({ kind: "jungleRematch", id: view.id });

  const actions = isUnsent ? (
    <>
      <Button look="plain" onPress={onClose}>
        {jungle.seeBoard}
      </Button>
      <SendGame game={game} link={link} look="primary" />
    </>
  ) : (
    <ResultActions onward={[words.rematch, rematch]} onClose={onClose} />
  );
  const review = (
    <Button look="plain" icon="review" onPress={onReview}>
      {t().review.title}
    </Button>
  );
  const odds = view.odds ? [sayOdds(view, view.odds)] : [];
  return (
    <ResultDialog
      title={hasWon ? jungle.youWin : result.winner ? words.wins(nameOfFriend(link)) : jungle.draw}
      crest={result.winner && !hasWon ? lost : <Picture name={hasWon ? "trophy" : "handshake"} />}
      actions={actions}
      extras={!isUnsent && view.history.length > 0 && review}
      onClose={onClose}
      recalled={recalled}
      celebrates={hasWon}
    >
      <p>{t().sentences([explainEnding(view, result), ...odds])}</p>
      {isUnsent && (
        <p>
          <strong>{words.doesNotKnow(nameOfFriend(link))}</strong>
        </p>
      )}
      <p class="aside">{jungle.length(movesIn(view.history.length))}</p>
      {link.isSetUp && <p class="aside">{t().setUp.countsForNothing}</p>}
      {/* The game counts once its last move has been sent. */}
      {!recalled && !isUnsent && <CoinNews />}
    </ResultDialog>
  );
}
