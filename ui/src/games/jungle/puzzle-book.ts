import { signal } from "@preact/signals";
import type { PuzzleBook, PuzzleEntry, PuzzleTheme } from "../../protocol";
import { ask } from "../../state/backend";
import { clock } from "../../state/clock";

/** The theme that the list, and so Next puzzle, is narrowed to. */
export const chosenTheme = signal<PuzzleTheme | "any">("any");

export async function loadBook(): Promise<PuzzleBook> {
  return (await ask({ type: "puzzleBook", today: clock().today }, "puzzleBook")).book;
}

/** Saving the den is about as hard as a win in two or three, so it is listed between them. */
const PLACE_OF_SAVES = 2.5;

/** The puzzles of the chosen theme, easiest first. */
export function listed({ puzzles }: PuzzleBook): PuzzleEntry[] {
  const theme = chosenTheme.value;
  const place = ({ aim, winIn }: PuzzleEntry): number => (aim === "win" ? winIn : PLACE_OF_SAVES);
  return puzzles
    .filter(({ themes }) => theme === "any" || themes.includes(theme))
    .sort((a, b) => place(a) - place(b) || a.number - b.number);
}

/** The first unsolved puzzle after this one in the list, which wraps round. */
export function nextAfter(book: PuzzleBook, number: number): number | undefined {
  const list = listed(book);
  const at = list.findIndex((puzzle) => puzzle.number === number);
  return [...list.slice(at + 1), ...list.slice(0, Math.max(at, 0))].find(({ solved }) => !solved)
    ?.number;
}
