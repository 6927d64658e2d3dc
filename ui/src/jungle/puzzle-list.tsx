import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../components/button";
import { Page } from "../components/header";
import { Icon } from "../components/icon";
import { useLoaded } from "../components/use-loaded";
import { t } from "../i18n";
import type { PuzzleEntry } from "../protocol";
import { ask } from "../state/backend";
import { useBookmark } from "../state/bookmarks";
import { goTo } from "../state/navigation";

async function loadPuzzles(): Promise<PuzzleEntry[]> {
  return (await ask({ type: "puzzleList" }, "puzzles")).puzzles;
}

/** Every puzzle, easiest first. It opens at the first that is unsolved. */
export function PuzzleList(): VNode {
  const puzzles = useLoaded(loadPuzzles);
  const [visited, setVisited] = useBookmark<number | null>(null);
  const here = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => here.current?.scrollIntoView({ block: "center" }), [puzzles]);
  const words = t().puzzles;
  const next = puzzles?.find(({ solved }) => !solved);

  function open(number: number): void {
    setVisited(number);
    goTo(`puzzle-${number}`);
  }

  const tile = (puzzle: PuzzleEntry): VNode => {
    const { number, solved } = puzzle;
    return (
      <li
        key={number}
        class={solved ? "done" : ""}
        ref={number === (visited ?? next?.number) ? here : null}
      >
        <Button
          look={puzzle === next ? "primary" : "plain"}
          label={t().cellLabel([words.puzzle(number), ...(solved ? [words.solved] : [])])}
          onPress={() => open(number)}
        >
          {number}
          {solved && <Icon name="tick" />}
        </Button>
      </li>
    );
  };
  return (
    <Page title={words.title}>
      {[...new Set(puzzles?.map(({ winIn }) => winIn))].map((winIn) => (
        <section class="card" key={winIn}>
          <h2>{words.winIn(winIn)}</h2>
          <ol class="puzzle-list">
            {puzzles?.filter((puzzle) => puzzle.winIn === winIn).map(tile)}
          </ol>
        </section>
      ))}
    </Page>
  );
}
