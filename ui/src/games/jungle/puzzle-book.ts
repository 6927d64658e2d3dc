import type { PuzzleBook, PuzzleEntry, PuzzleTheme } from "../../protocol";
import { ask } from "../../state/backend";
import { clock } from "../../state/clock";

export async function loadBook(): Promise<PuzzleBook> {
  return (await ask({ type: "puzzleBook", today: clock().today }, "puzzleBook")).book;
}

/** Saving the den is about as hard as a win in two or three, so it is listed between them. */
const PLACE_OF_SAVES = 2.5;

/** The puzzles of a theme, or of all, easiest first. */
export function listed({ puzzles }: PuzzleBook, theme?: PuzzleTheme): PuzzleEntry[] {
  const place = ({ aim, winIn }: PuzzleEntry): number => (aim === "win" ? winIn : PLACE_OF_SAVES);
  return puzzles
    .filter(({ themes }) => !theme || themes.includes(theme))
    .sort((a, b) => place(a) - place(b) || a.number - b.number);
}

/** The first unsolved puzzle after this one in the list, which wraps round. */
export function nextAfter(
  book: PuzzleBook,
  number: number,
  theme?: PuzzleTheme,
): number | undefined {
  const list = listed(book, theme);
  const at = list.findIndex((puzzle) => puzzle.number === number);
  return [...list.slice(at + 1), ...list.slice(0, Math.max(at, 0))].find(({ solved }) => !solved)
    ?.number;
}
