import type { VNode } from "preact";
import { useCallback, useState } from "preact/hooks";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Dialog } from "../../kit/components/dialog";
import { Header } from "../../kit/components/header";
import { Picture } from "../../kit/components/icon";
import { ResultDialog } from "../../kit/components/result-dialog";
import { Speaker } from "../../kit/components/speaker";
import { useLoaded } from "../../kit/components/use-loaded";
import type { PuzzleBook, PuzzleTheme } from "../../protocol";
import { goUp, isReturning, replaceWith } from "../../state/navigation";
import { ZooNews } from "../zoo/news";
import { JungleGame } from "./game";
import { loadBook, nextAfter } from "./puzzle-book";
import { viewIn } from "./slots";
import { explainEnding } from "./speech";
import { HintTool, Table } from "./table";

interface Props {
  number: number;
  /** The theme that Next puzzle keeps to. */
  theme?: PuzzleTheme;
}

/** Opens a puzzle, asking first if that would throw away another that is half solved. */
export function PuzzleScreen({ number, theme }: Props): VNode | null {
  const book = useLoaded(loadBook);
  const [agreed, setAgreed] = useState(false);
  if (!book) return null;
  const other = book.halfSolved;
  if (agreed || other === null || other === number)
    return <Puzzle number={number} theme={theme} book={book} />;

  const words = t().puzzles;
  const actions = (
    <>
      <Button look="plain" onPress={() => setAgreed(true)}>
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

/** A player who comes back to the screen finds the puzzle as it was left, even if solved. */
async function openPuzzle(number: number): Promise<JungleGame> {
  const isStillThere = isReturning() && (await viewIn("puzzle"))?.puzzle?.number === number;
  return JungleGame.from(
    isStillThere ? { type: "jungleOpen", slot: "puzzle" } : { type: "puzzleOpen", number },
  );
}

function Puzzle({ number, theme, book }: Props & { book: PuzzleBook }): VNode | null {
  const opened = useLoaded(useCallback(() => openPuzzle(number), [number]));
  const [restarted, setRestarted] = useState<JungleGame>();
  const [cheering, setCheering] = useState(false);
  const game = restarted ?? opened;
  const view = game?.shown.value;
  if (!game || !view?.puzzle) return null;

  async function restart(): Promise<void> {
    game?.leave();
    setRestarted(await JungleGame.from({ type: "puzzleNew", number }));
  }

  const { result, puzzle, canUndo, history } = view;
  const words = t().puzzles;
  const themes = book.puzzles.find((entry) => entry.number === number)?.themes ?? [];
  const next = nextAfter(book, number, theme);
  const goOnward = (): void =>
    next ? replaceWith({ screen: "puzzle", number: next, theme }) : goUp();
  const onward = next ? words.next : words.title;
  const task = puzzle.aim === "win" ? words.toWin(puzzle.movesLeft || 1) : words.toSave;
  const actions = (
    <>
      <Button look="plain" onPress={() => setCheering(false)}>
        {t().jungle.seeBoard}
      </Button>
      <Button look="primary" onPress={goOnward}>
        {onward}
      </Button>
    </>
  );
  return (
    <>
      <Table
        key={game}
        title={number === book.daily ? words.daily : words.puzzle(number)}
        game={game}
        fresh={history.length === 0}
        onEnd={() => setCheering(true)}
        speaker={
          <Speaker picture="jungle-coach">{puzzle.solved ? words.solvedTitle : task}</Speaker>
        }
      >
        <Button look="tool" icon="undo" disabled={!canUndo} onPress={() => void game.undo()}>
          {t().jungle.undo}
        </Button>
        <HintTool game={game} />
        <Button look="tool" icon="restart" disabled={history.length === 0} onPress={restart}>
          {t().restart}
        </Button>
        <Button look="tool" icon="next" onPress={goOnward}>
          {onward}
        </Button>
      </Table>
      {cheering && puzzle.solved && (
        <ResultDialog
          title={words.solvedTitle}
          crest={<Picture name="puzzle" />}
          actions={actions}
          onClose={() => setCheering(false)}
          celebrates
        >
          <p>{result ? explainEnding(view, result) : words.denSaved}</p>
          <ul class="puzzle-themes" aria-label={words.theme}>
            {themes.map((theme) => (
              <li key={theme}>{words.themes[theme]}</li>
            ))}
          </ul>
          <ZooNews source="puzzles" />
        </ResultDialog>
      )}
    </>
  );
}
