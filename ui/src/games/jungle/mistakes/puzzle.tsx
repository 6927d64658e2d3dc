import type { VNode } from "preact";
import { useCallback, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Button } from "../../../kit/components/button";
import { Picture } from "../../../kit/components/icon";
import { ResultDialog } from "../../../kit/components/result-dialog";
import { Speaker } from "../../../kit/components/speaker";
import { useLoaded } from "../../../kit/components/use-loaded";
import type { IfExists, JungleView, MistakeStage } from "../../../protocol";
import { goUp, replaceWith } from "../../../state/navigation";
import { JUNGLE_COACH } from "../../shared/cast/cast";
import { ResultButton } from "../../shared/result-button";
import { onArrival, startGame } from "../../shared/start";
import { ResultActions } from "../../shared/turns/buttons";
import { otherSide } from "../../shared/turns/sides";
import { AnalysisButton } from "../analysis/open";
import { footSide } from "../board";
import { JungleGame } from "../game";
import { HintTool, PlayArea } from "../play-area";
import { explainEnding } from "../speech";
import { TurnRound } from "../turn-round";
import { dueIn, loadMistakes, sayOrigin } from "./list";

async function startMistake(id: number, ifExists: IfExists): Promise<JungleGame> {
  return new JungleGame(await startGame({ kind: "mistake", id }, "jungle", ifExists));
}

/** A puzzle from one of the player's own games. */
export function MistakeScreen({ id }: { id: number }): VNode | null {
  const game = useLoaded(useCallback(() => startMistake(id, onArrival()), [id]));
  return game ? <Mistake id={id} first={game} /> : null;
}

function Mistake({ id, first }: { id: number; first: JungleGame }): VNode | null {
  const [game, setGame] = useState(first);
  const [cheering, setCheering] = useState(first.latest.isOver);
  const view = game.shown.value;
  // Solving it changes when it comes back, so the card waits for a list that knows of that.
  const load = async () => ({ list: await loadMistakes(), isOver: view.isOver });
  const loaded = useLoaded(useCallback(load, [view.isOver]));
  const entry = loaded?.list.puzzles.find((puzzle) => puzzle.id === id);
  if (!view.mistake || !loaded || !entry) return null;

  const { task, movesLeft, solved } = view.mistake;
  const { mistakes: words, jungle, puzzles } = t();
  const { piece, to } = entry.played;
  const isAtStart = view.history.length === 0;
  const asked = t().sentences([
    ...(isAtStart ? [words.played(jungle.animals[piece.animal], to)] : []),
    words.tasks[task.aim](jungle.sides[otherSide(piece.side)], movesLeft || 1),
  ]);
  const next = dueIn(loaded.list).find((puzzle) => puzzle.id !== id);
  const goOnward = (): void => (next ? replaceWith({ screen: "mistake", id: next.id }) : goUp());
  const onward = next ? words.next : solved ? words.done : t().skip;
  const restart = (): Promise<void> =>
    game.giveWay(async () => setGame(await startMistake(id, "replace")));
  const close = (): void => setCheering(false);
  return (
    <>
      <PlayArea
        key={game}
        title={words.one}
        game={game}
        fresh={isAtStart}
        onEnd={() => setCheering(true)}
        speaker={
          <Speaker figure={JUNGLE_COACH} acting={game.rival} heading={sayOrigin(entry)}>
            {solved ? puzzles.solvedTitle : asked}
          </Speaker>
        }
      >
        {solved ? (
          <ResultButton look="tool" onPress={() => setCheering(true)} />
        ) : (
          <HintTool game={game} />
        )}
        <TurnRound board={game.board} look="tool" />
        <Button look="tool" icon="restart" disabled={isAtStart} onPress={restart}>
          {t().restart}
        </Button>
        <Button look="tool" icon="next" onPress={goOnward}>
          {onward}
        </Button>
      </PlayArea>
      {cheering && solved && loaded.isOver && (
        <ResultDialog
          title={puzzles.solvedTitle}
          crest={<Picture name="target" />}
          actions={<ResultActions onward={[onward, goOnward]} onClose={close} />}
          extras={
            <AnalysisButton
              look="plain"
              source={{ kind: "game", game: view.game, plies: 0 }}
              foot={footSide(view)}
            />
          }
          onClose={close}
          celebrates
        >
          <p>{saySuccess(view)}</p>
          <p class="aside">{sayStage(entry.stage)}</p>
        </ResultDialog>
      )}
    </>
  );
}

function saySuccess(view: JungleView): string {
  if (view.result) return explainEnding(view, view.result);
  const aim = view.mistake?.task.aim;
  if (aim === "saveDen") return t().puzzles.denSaved;
  return aim === "winAnimal" ? t().mistakes.wonAnimal : t().mistakes.keptAnimals;
}

function sayStage(stage: MistakeStage): string {
  const words = t().mistakes;
  if (stage.kind === "waiting") return stage.clean ? words.onceMore(stage.days) : words.again;
  return stage.kind === "retired" ? words.forGood : words.how;
}
