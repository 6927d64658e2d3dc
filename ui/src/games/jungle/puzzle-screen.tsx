import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Dialog } from "../../kit/components/dialog";
import { Header } from "../../kit/components/header";
import { Picture } from "../../kit/components/icon";
import { ResultDialog } from "../../kit/components/result-dialog";
import { Speaker } from "../../kit/components/speaker";
import type { IfExists, PuzzleList, PuzzleTheme } from "../../protocol";
import { goUp, replaceWith } from "../../state/navigation";
import { isLittleOne } from "../../state/overview";
import { JUNGLE_COACH } from "../shared/cast/cast";
import { ResultButton } from "../shared/result-button";
import { startGame, useStart } from "../shared/start";
import { ResultActions } from "../shared/turns/buttons";
import { ZooNews } from "../zoo/news";
import { AnalysisButton } from "./analysis/open";
import { footSide } from "./board";
import { JungleGame } from "./game";
import { useHelp } from "./help-question";
import { HintTool, PlayArea } from "./play-area";
import { findNextPuzzle, listed, usePuzzles } from "./puzzles";
import { RatingNews, useMissNews } from "./ratings/news";
import { explainEnding } from "./speech";
import { TurnRound } from "./turn-round";

interface Props {
  number: number;
  /** The theme that Next puzzle keeps to. */
  theme?: PuzzleTheme;
}

async function startPuzzle(number: number, ifExists: IfExists): Promise<JungleGame> {
  return new JungleGame(await startGame({ kind: "puzzle", number }, "jungle", ifExists));
}

/** Opens a puzzle, asking first if that would throw away another that is half solved. */
export function PuzzleScreen({ number, theme }: Props): VNode | null {
  const list = usePuzzles();
  const { game, inTheWay, replace } = useStart((ifExists) => startPuzzle(number, ifExists));
  if (list && game) return <Puzzle number={number} theme={theme} list={list} first={game} />;
  const other = inTheWay?.puzzle;
  if (!other) return null;

  const words = t().puzzles;
  const actions = (
    <>
      <Button look="plain" onPress={replace}>
        {words.open(number)}
      </Button>
      <Button
        look="primary"
        onPress={() => replaceWith({ screen: "puzzle", number: other, theme })}
      >
        {words.backTo(other)}
      </Button>
    </>
  );
  return (
    <div class="page">
      <Header title={words.puzzle(number)} />
      <Dialog title={words.leaveTitle(other)} onClose={goUp} actions={actions}>
        <p>{words.leaveWarning}</p>
      </Dialog>
    </div>
  );
}

interface PuzzleProps extends Props {
  list: PuzzleList;
  first: JungleGame;
}

function Puzzle({ number, theme, list, first }: PuzzleProps): VNode | null {
  const [game, setGame] = useState(first);
  const [cheering, setCheering] = useState(first.latest.isOver);
  const view = game.shown.value;
  const [askFor, helpQuestion] = useHelp(game);
  useMissNews(view);
  if (!view.puzzle) return null;

  const restart = (): Promise<void> =>
    game.giveWay(async () => setGame(await startPuzzle(number, "replace")));

  const { result, puzzle, canUndo, history } = view;
  const words = t().puzzles;
  const themes = list.puzzles.find((entry) => entry.number === number)?.themes ?? [];
  const hasNext = listed(list, theme).some((other) => !other.solved && other.number !== number);
  const goOnward = async (): Promise<void> => {
    const next = await findNextPuzzle(theme, number);
    return next ? replaceWith({ screen: "puzzle", number: next, theme }) : goUp();
  };
  const onward = hasNext ? words.next : words.title;
  const task = puzzle.aim === "win" ? words.toWin(puzzle.movesLeft || 1) : words.toSave;
  const close = (): void => setCheering(false);
  return (
    <>
      <PlayArea
        key={game}
        title={number === list.daily ? words.daily : words.puzzle(number)}
        game={game}
        fresh={history.length === 0}
        onEnd={() => setCheering(true)}
        speaker={
          <Speaker
            figure={JUNGLE_COACH}
            acting={game.rival}
            mood={puzzle.solved ? "cheer" : "calm"}
          >
            {puzzle.solved ? words.solvedTitle : task}
          </Speaker>
        }
      >
        <Button
          look="tool"
          icon="undo"
          repeats
          disabled={!canUndo}
          onPress={() => void game.undo()}
        >
          {t().jungle.undo}
        </Button>
        {puzzle.solved ? (
          <ResultButton look="tool" onPress={() => setCheering(true)} />
        ) : (
          <HintTool game={game} onPress={() => askFor("hint")} />
        )}
        {!isLittleOne.value && <TurnRound board={game.board} look="tool" />}
        <Button look="tool" icon="restart" disabled={history.length === 0} onPress={restart}>
          {t().restart}
        </Button>
        <Button look="tool" icon="next" onPress={goOnward}>
          {onward}
        </Button>
      </PlayArea>
      {helpQuestion}
      {cheering && puzzle.solved && (
        <ResultDialog
          title={words.solvedTitle}
          crest={<Picture name="puzzle" />}
          actions={<ResultActions onward={[onward, goOnward]} onClose={close} />}
          extras={
            !isLittleOne.value && (
              <AnalysisButton
                look="plain"
                source={{ kind: "game", game: view.game, plies: 0 }}
                foot={footSide(view)}
              />
            )
          }
          onClose={close}
          celebrates
        >
          <p>{result ? explainEnding(view, result) : words.denSaved}</p>
          <ul class="puzzle-themes" aria-label={words.theme}>
            {themes.map((theme) => (
              <li key={theme}>{words.themes[theme]}</li>
            ))}
          </ul>
          <RatingNews view={view} />
          <ZooNews source="puzzles" />
        </ResultDialog>
      )}
    </>
  );
}
