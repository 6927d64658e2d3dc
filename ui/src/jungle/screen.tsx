import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../components/button";
import { Confirm } from "../components/dialog";
import { GameLayout, type ListedMove } from "../components/game-layout";
import { Header } from "../components/header";
import { Lesson } from "../components/lesson";
import { useLoaded } from "../components/use-loaded";
import { t } from "../i18n";
import type { JungleOptions } from "../protocol";
import { showToast } from "../state/messages";
import { direction, goTo, goUp } from "../state/navigation";
import { finishLesson, needsLesson } from "../state/overview";
import { MoveList, ResignCard, ResultCard } from "./cards";
import { JungleGame } from "./game";
import { NewGameSheet } from "./new-game-sheet";
import { PlayerBar } from "./player-bar";
import { describePly } from "./speech";

type Card = "moves" | "resign" | "reset" | "new" | "result" | null;

const SLOT = "friend";

function openGame(): Promise<JungleGame | null> {
  return JungleGame.open(SLOT);
}

export function JungleScreen(): VNode | null {
  const opened = useLoaded(openGame);
  const [started, setStarted] = useState<JungleGame>();
  useEffect(() => void started?.deal(), [started]);

  async function start(options: JungleOptions): Promise<void> {
    setStarted(await JungleGame.start(SLOT, options));
    if (!needsLesson("jungle")) showToast(t().jungle.started);
  }

  const game = started ?? opened;
  if (game === undefined) return null;
  if (game) return <Table key={game} game={game} onStart={start} />;
  return (
    <div class="page">
      <Header title={t().modes.jungle} />
      <NewGameSheet onStart={start} onClose={goUp} />
    </div>
  );
}

function Table({
  game,
  onStart,
}: {
  game: JungleGame;
  onStart(options: JungleOptions): unknown;
}): VNode {
  const view = game.shown.value;
  const { result, history } = view;
  const words = t().jungle;
  // A player who comes from Home to a finished game wants a new one.
  const [card, setCard] = useState<Card>(result && direction.peek() === "forward" ? "new" : null);
  const close = (): void => setCard(null);

  const ended = result !== null;
  const hadEnded = useRef(ended);
  useEffect(() => {
    if (ended && !hadEnded.current) setCard("result");
    hadEnded.current = ended;
  }, [ended]);

  const example =
    view.moves.find(({ from, to }) => to[0] === from[0] && to > from) ?? view.moves[0] ?? null;
  return (
    <>
      <GameLayout
        title={t().modes.jungle}
        board={game.board}
        onRules={() => goTo("jungleRules")}
        legalMoves={() => listMoves(game)}
      >
        <PlayerBar view={view} side="blue" />
        <PlayerBar view={view} side="red" />
        <div class="actions tools below">
          {needsLesson("jungle") && !ended ? (
            <Lesson
              onFinish={() => finishLesson("jungle")}
              board={game.board}
              movesPlayed={history.length}
              example={example}
              covered={card !== null}
              steps={[words.lesson.move, words.lesson.goal]}
            />
          ) : (
            <>
              <Button look="tool" icon="undo" disabled={!view.canUndo} onPress={() => game.undo()}>
                {words.undo}
              </Button>
              <Button look="tool" icon="redo" disabled={!view.canRedo} onPress={() => game.redo()}>
                {words.redo}
              </Button>
              <Button look="tool" icon="list" onPress={() => setCard("moves")}>
                {words.moveList}
              </Button>
              <Button look="tool" icon="flag" disabled={ended} onPress={() => setCard("resign")}>
                {words.resign}
              </Button>
              <Button
                look="tool"
                icon="restart"
                onPress={() => setCard(history.length > 0 && !ended ? "reset" : "new")}
              >
                {words.reset}
              </Button>
            </>
          )}
        </div>
      </GameLayout>
      {card === "moves" && <MoveList history={history} onClose={close} />}
      {card === "resign" && <ResignCard onResign={(side) => game.resign(side)} onClose={close} />}
      {card === "reset" && (
        <Confirm
          title={words.resetTitle}
          warning={words.resetWarning}
          yes={words.reset}
          onConfirm={() => setCard("new")}
          onClose={close}
        />
      )}
      {card === "new" && <NewGameSheet onStart={onStart} onClose={close} />}
      {card === "result" && result && (
        <ResultCard
          result={result}
          plies={history.length}
          onAgain={() => setCard("new")}
          onClose={close}
        />
      )}
    </>
  );
}

function listMoves(game: JungleGame): ListedMove[] {
  const { moves, pieces } = game.latest;
  return moves.flatMap(({ from, to, drawsByRepetition }) => {
    const piece = pieces[from];
    if (!piece) return [];
    const move = describePly({ from, to, piece, captured: pieces[to] ?? null, jump: false });
    const play = (): Promise<void> => {
      game.board.grid.focus(to);
      return game.move({ from, to });
    };
    return [
      { label: t().cellLabel(drawsByRepetition ? [move, t().jungle.repeats] : [move]), play },
    ];
  });
}
