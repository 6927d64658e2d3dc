import type { VNode } from "preact";
import { useCallback, useState } from "preact/hooks";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Confirm } from "../../kit/components/dialog";
import { Header } from "../../kit/components/header";
import { useLoaded } from "../../kit/components/use-loaded";
import type { JungleSlot } from "../../protocol";
import { unlessNoGame } from "../../state/backend";
import { showToast } from "../../state/messages";
import { goTo, goUp, isReturning } from "../../state/navigation";
import { needsLesson, overview } from "../../state/overview";
import { ResultButton } from "../shared/result-button";
import { openGame, startGame } from "../shared/start";
import { AnalysisButton } from "./analysis/open";
import { footSide, nearSide } from "./board";
import { MoveList, ResignCard, ResultCard } from "./cards";
import { FirstLesson } from "./first-lesson";
import { JungleGame } from "./game";
import { useHelp } from "./help-question";
import { NewGameSheet, type Setup } from "./new-game-sheet";
import { receivesOdds } from "./odds";
import { HintTool, PlayArea } from "./play-area";
import { warnOfLeaving } from "./ratings/news";

type Slot = Exclude<JungleSlot, "puzzle" | "mistake" | "lesson" | "pasted">;
type Card = "moves" | "resign" | "reset" | "new" | "result" | null;

async function open(slot: Slot): Promise<JungleGame | null> {
  const opening = openGame({ kind: "jungle", slot }, "jungle");
  // An empty slot offers a new game, but practice can only begin from another game.
  const view = await (slot === "practice" ? opening : unlessNoGame(opening));
  return view && new JungleGame(view);
}

/** A game with a friend or the computer, or one played on from a review. */
export function JungleScreen({ slot }: { slot: Slot }): VNode | null {
  const opened = useLoaded(useCallback(() => open(slot), [slot]));
  const [started, setStarted] = useState<JungleGame>();
  const game = started ?? opened;

  async function start(setup: Setup): Promise<void> {
    const spec = { kind: "jungle", ...setup } as const;
    const begin = async (): Promise<void> =>
      setStarted(new JungleGame(await startGame(spec, "jungle", "replace")));
    await (game ? game.giveWay(begin) : begin());
    if (!needsLesson("jungle")) showToast(t().jungle.started);
  }

  if (game === undefined) return null;
  if (game) return <Match key={game} slot={slot} game={game} onStart={start} />;
  const { jungleOptions, ladderOptions, jungleOpponent: opponent } = overview.value;
  return (
    <div class="page">
      <Header title={t().modes.jungle} />
      <NewGameSheet
        setup={
          slot === "computer" ? { options: ladderOptions, opponent } : { options: jungleOptions }
        }
        onStart={start}
        onClose={goUp}
      />
    </div>
  );
}

interface Props {
  slot: Slot;
  game: JungleGame;
  onStart(setup: Setup): unknown;
}

function Match({ slot, game, onStart }: Props): VNode {
  const view = game.shown.value;
  const { result, history, opponent, stake } = view;
  const words = t().jungle;
  const practice = slot === "practice";
  // A player who comes forward to a finished game wants a new one.
  const wantsNew = !practice && !isReturning();
  const [card, setCard] = useState<Card>(result && (wantsNew ? "new" : "result"));
  const setup = {
    options: view.options,
    opponent: opponent ?? undefined,
    odds: view.odds ?? undefined,
  };
  const [askFor, helpQuestion] = useHelp(game);
  const close = (): void => setCard(null);
  const review = (): void => goTo({ screen: "jungleReview", slot });

  function onward(): [string, () => unknown] {
    if (practice) return [t().back, goUp];
    // The card's zoo news has brought the overview up to date.
    const level = overview.value.jungleNext;
    const climbs = result?.winner === nearSide(view) && !receivesOdds(view);
    if (!opponent || !climbs || opponent.level === "parrot" || level === opponent.level)
      return [t().playAgain, () => onStart(setup)];
    const { play, characters } = t().ladder;
    return [
      play(characters[level].name),
      () => onStart({ options: view.options, opponent: { ...opponent, level } }),
    ];
  }

  const tools = (
    <>
      <Button
        look="tool"
        icon="undo"
        repeats
        disabled={!view.canUndo}
        onPress={() => askFor("undo")}
      >
        {words.undo}
      </Button>
      {result ? (
        <ResultButton look="tool" onPress={() => setCard("result")} />
      ) : (
        <Button
          look="tool"
          icon="redo"
          repeats
          disabled={!view.canRedo}
          onPress={() => void game.redo()}
        >
          {words.redo}
        </Button>
      )}
      {result ? (
        <Button look="tool" icon="review" disabled={history.length === 0} onPress={review}>
          {t().review.title}
        </Button>
      ) : (
        <HintTool game={game} onPress={() => askFor("hint")} />
      )}
      {result && (
        <AnalysisButton
          look="tool"
          source={{ kind: "game", game: view.game }}
          foot={footSide(view)}
        />
      )}
      <Button look="tool" icon="list" onPress={() => setCard("moves")}>
        {words.more}
      </Button>
    </>
  );
  return (
    <>
      <PlayArea
        title={practice ? t().modes.practice : t().modes.jungle}
        game={game}
        fresh={history.length === 0}
        onEnd={() => setCard("result")}
        speaker={
          needsLesson("jungle") && !result && <FirstLesson game={game} covered={card !== null} />
        }
      >
        {tools}
      </PlayArea>
      {helpQuestion}
      {card === "moves" && (
        <MoveList view={view} board={game.board} onClose={close}>
          {!result && (
            <Button look="plain" icon="flag" onPress={() => setCard("resign")}>
              {words.resign}
            </Button>
          )}
          {!practice && (
            <Button
              look="plain"
              icon="restart"
              onPress={() => setCard(view.inProgress ? "reset" : "new")}
            >
              {words.reset}
            </Button>
          )}
        </MoveList>
      )}
      {card === "resign" && !opponent && (
        <ResignCard view={view} onResign={(side) => game.resign(side)} onClose={close} />
      )}
      {card === "resign" && opponent && (
        <Confirm
          title={words.giveUpTitle}
          warning={practice ? t().review.practiceNote : words.giveUpWarning}
          yes={words.resign}
          onConfirm={() => game.resign(nearSide(view))}
          onClose={close}
        />
      )}
      {card === "reset" && (
        <Confirm
          title={words.resetTitle}
          warning={warnOfLeaving(words.resetWarning, stake?.kind === "open" && stake.leavingLoses)}
          yes={words.reset}
          onConfirm={() => setCard("new")}
          onClose={close}
        />
      )}
      {card === "new" && <NewGameSheet setup={setup} onStart={onStart} onClose={close} />}
      {card === "result" && result && (
        <ResultCard
          view={view}
          result={result}
          acting={game.rival}
          onReview={review}
          onward={onward()}
          onClose={close}
        />
      )}
    </>
  );
}
