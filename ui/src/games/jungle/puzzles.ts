import { useCallback } from "preact/hooks";
import { useLoaded } from "../../kit/components/use-loaded";
import type { PuzzleEntry, PuzzleList, PuzzleTheme } from "../../protocol";
import { ask } from "../../state/backend";
import { clock, today } from "../../state/clock";

async function loadPuzzles(): Promise<PuzzleList> {
  const which = { kind: "puzzles", today: clock() } as const;
  return (await ask({ type: "catalog", which }, "puzzles")).list;
}

/** The list is read again at midnight, when the puzzle of the day changes. */
export function usePuzzles(): PuzzleList | undefined {
  return useLoaded(useCallback(() => loadPuzzles(), [today.value]));
}

/** Saving the den is about as hard as a win in two or three, so it is listed between them. */
const PLACE_OF_SAVES = 2.5;

/** The puzzles of a theme, or of all, easiest first. */
export function listed({ puzzles }: PuzzleList, theme?: PuzzleTheme): PuzzleEntry[] {
  const place = ({ aim, winIn }: PuzzleEntry): number => (aim === "win" ? winIn : PLACE_OF_SAVES);
  return puzzles
    .filter(({ themes }) => !theme || themes.includes(theme))
    .sort((a, b) => place(a) - place(b) || a.number - b.number);
}

/** The puzzle that suits the player's rating, or null if all the theme's others are solved. */
export async function findNextPuzzle(theme?: PuzzleTheme, after?: number): Promise<number | null> {
  const which = { kind: "nextPuzzle", theme, after } as const;
  return (await ask({ type: "catalog", which }, "nextPuzzle")).number;
}
