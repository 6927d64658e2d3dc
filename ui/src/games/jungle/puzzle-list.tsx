import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { formatNumber, t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Page } from "../../kit/components/header";
import { Icon, Picture } from "../../kit/components/icon";

import type { PuzzleEntry, PuzzleList, PuzzleTheme } from "../../protocol";
import { useBookmark } from "../../state/bookmarks";
import { goTo, routeParam } from "../../state/navigation";
import { isLittleOne } from "../../state/overview";
import { findNextPuzzle, listed, usePuzzles } from "./puzzles";

/** What a puzzle asks, in a few words. */
function nameAim({ aim, winIn }: PuzzleEntry): string {
  return t().aims[aim](winIn);
}

/** The next puzzle and the puzzle of the day, and then every puzzle, easiest first. */
export function PuzzleListScreen(): VNode {
  const list = usePuzzles();
  return <Page title={t().puzzles.title}>{list && <PuzzleGroups list={list} />}</Page>;
}

function PuzzleGroups({ list }: { list: PuzzleList }): VNode {
  const [visited, setVisited] = useBookmark<number | null>(null);
  const here = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => here.current?.scrollIntoView({ block: "center" }), []);
  const words = t().puzzles;
  const [theme] = routeParam("theme");
  const puzzles = listed(list, theme);
  const next = list.halfSolved ?? puzzles.find(({ solved }) => !solved)?.number;
  const daily = list.puzzles.find(({ number }) => number === list.daily);

  function open(number: number): void {
    setVisited(number);
    goTo({ screen: "puzzle", number, theme });
  }

  const tile = ({ number, solved }: PuzzleEntry): VNode => {
    const state = number === list.halfSolved ? [words.halfSolved] : solved ? [words.solved] : [];
    return (
      <li key={number} class={solved ? "done" : ""} ref={number === visited ? here : null}>
        <Button
          look={number === list.halfSolved ? "primary" : "plain"}
          label={t().cellLabel([words.puzzle(number), ...state])}
          onPress={() => open(number)}
        >
          {number}
          {solved && <Icon name="tick" />}
        </Button>
      </li>
    );
  };
  const group = (aim: string): VNode => {
    const held = puzzles.filter((puzzle) => nameAim(puzzle) === aim);
    const isOpen = held.some(({ number }) => number === (visited ?? next));
    return (
      <details class="card puzzle-group" key={`${aim} ${theme}`} open={isOpen}>
        <summary>
          <h2>{aim}</h2>
          <small>{words.solvedOf(held.filter(({ solved }) => solved).length, held.length)}</small>
          <Icon name="next" />
        </summary>
        <ol class="puzzle-list">{held.map(tile)}</ol>
      </details>
    );
  };
  return (
    <>
      <section class="card puzzle-choice">
        <NextPuzzle list={list} theme={theme} onOpen={open} />
        {daily && (
          <Button
            look="plain"
            onPress={() => goTo({ screen: "puzzle", number: daily.number, theme })}
          >
            <Picture name="puzzle" />
            <span>
              <strong data-game="dailyPuzzle">{words.daily}</strong>
              <small>{daily.solved ? words.solvedTitle : nameAim(daily)}</small>
            </span>
          </Button>
        )}
        <ThemeMenu />
      </section>
      {[...new Set(puzzles.map(nameAim))].map(group)}
    </>
  );
}

interface NextProps {
  list: PuzzleList;
  theme?: PuzzleTheme;
  onOpen(number: number): void;
}

function NextPuzzle({ list, theme, onOpen }: NextProps): VNode {
  const words = t().ratings;
  const unsolved = listed(list, theme).filter(({ solved }) => !solved);

  function line(): string {
    const waiting = unsolved.find(({ number }) => number === list.halfSolved);
    if (unsolved.length === 0) return words.allSolved;
    if (waiting) return t().puzzles.backTo(waiting.number);
    if (!list.rating || isLittleOne.value) return words.nextLine;
    return words.puzzleRating(formatNumber(list.rating.value));
  }

  async function open(): Promise<void> {
    const number = await findNextPuzzle(theme);
    if (number) onOpen(number);
  }

  return (
    <Button look="primary" disabled={unsolved.length === 0} onPress={open}>
      <Picture name="face-owl" />
      <span>
        <strong data-game="nextPuzzle">{t().puzzles.next}</strong>
        <small>{line()}</small>
      </span>
    </Button>
  );
}

function ThemeMenu(): VNode {
  const [chosen, setTheme] = routeParam("theme");
  const words = t().puzzles;
  return (
    <label>
      {words.theme}
      <select
        value={chosen ?? ""}
        onChange={(event) => setTheme((event.currentTarget.value || undefined) as typeof chosen)}
      >
        {Object.entries({ "": words.anyTheme, ...words.themes }).map(([theme, name]) => (
          <option key={theme} value={theme}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
