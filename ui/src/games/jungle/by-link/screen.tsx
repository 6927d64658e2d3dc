import type { VNode } from "preact";
import { useCallback, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Button } from "../../../kit/components/button";
import { useLoaded } from "../../../kit/components/use-loaded";
import type { GameId, JungleLinkState } from "../../../protocol";
import { goTo, isReturning } from "../../../state/navigation";
import { needsLesson } from "../../../state/overview";
import { ResultButton } from "../../shared/result-button";
import { openGame } from "../../shared/start";
import { AnalysisButton } from "../analysis/open";
import { footSide } from "../board";
import { MoveList } from "../cards";
import { FirstLesson } from "../first-lesson";
import { PlayArea } from "../play-area";
import { LinkGame } from "./game";
import { LinkResultCard } from "./result-card";
import { SendGame } from "./send";

type Card = "moves" | "result" | "oldResult" | null;

async function open(id: GameId): Promise<LinkGame> {
  const replays = !isReturning();
  return new LinkGame(await openGame({ kind: "jungleLink", id }, "jungle"), replays);
}

/** A game by link. */
export function LinkScreen({ id }: { id: GameId }): VNode | null {
  const game = useLoaded(useCallback(() => open(id), [id]));
  const link = game?.shown.value.link;
  return game && link ? <Match game={game} link={link} /> : null;
}

function Match({ game, link }: { game: LinkGame; link: JungleLinkState }): VNode {
  const view = game.shown.value;
  const { result, history } = view;
  const { stage } = link;
  const { jungle, jungleLink: words } = t();
  const isOld = isReturning() || link.sentAt !== null;
  const [card, setCard] = useState<Card>(result && (isOld ? "oldResult" : "result"));
  const close = (): void => setCard(null);
  const review = (): void => goTo({ screen: "jungleLinkReview", id: view.id });
  // A tip takes the place of the friend's words, so it hides no offer, and no move but their first.
  const isFirstTurn = stage === "yourMove" && history.length < 2 && !link.news.drawOffer;
  const teaches = needsLesson("jungle") && (isFirstTurn || link.hasUnsentMove);

  /** Whatever is done here can be taken back until it is sent, so nothing asks first. */
  function closeAnd(act: () => Promise<void>): () => Promise<void> {
    return () => {
      close();
      return act();
    };
  }

  const tools =
    stage === "over" ? (
      <>
        <ResultButton look="tool" onPress={() => setCard("result")} />
        <Button look="tool" icon="review" disabled={history.length === 0} onPress={review}>
          {t().review.title}
        </Button>
        <AnalysisButton
          look="tool"
          source={{ kind: "game", game: view.game }}
          foot={footSide(view)}
        />
      </>
    ) : (
      <>
        <Button
          look="tool"
          icon="undo"
          repeats
          disabled={!view.canUndo}
          onPress={() => game.undo()}
        >
          {jungle.undo}
        </Button>
        {stage !== "yourMove" && (
          <SendGame game={game} link={link} look={stage === "unsent" ? "primary" : "tool"} />
        )}
        {stage === "yourMove" && link.news.drawOffer && (
          <Button look="tool" icon="tick" onPress={() => game.acceptDraw()}>
            {words.acceptDraw}
          </Button>
        )}
      </>
    );
  return (
    <>
      <PlayArea
        title={t().modes.jungle}
        game={game}
        fresh={game.arriving !== null || game.latest.history.length === 0}
        onEnd={() => setCard("result")}
        speaker={
          teaches && !link.news.result && <FirstLesson game={game} covered={card !== null} />
        }
      >
        {tools}
        <Button look="tool" icon="list" onPress={() => setCard("moves")}>
          {jungle.more}
        </Button>
      </PlayArea>
      {card === "moves" && (
        <MoveList view={view} board={game.board} onClose={close}>
          {link.canResign && link.news.drawOffer !== link.side && (
            <Button
              look="plain"
              lock={!link.canOfferDraw && words.moveBeforeOffering}
              onPress={closeAnd(() => game.offerDraw())}
            >
              {words.offerDraw}
            </Button>
          )}
          {link.canResign && (
            <Button look="plain" icon="flag" onPress={closeAnd(() => game.resign(link.side))}>
              {jungle.resign}
            </Button>
          )}
          {stage === "over" && <SendGame game={game} link={link} look="plain" onSent={close} />}
        </MoveList>
      )}
      {(card === "result" || card === "oldResult") && result && (
        <LinkResultCard
          game={game}
          link={link}
          result={result}
          recalled={card === "oldResult"}
          onReview={review}
          onClose={close}
        />
      )}
    </>
  );
}
