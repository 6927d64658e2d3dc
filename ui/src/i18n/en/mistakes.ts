import type { MistakeKind, PuzzleFlaw, PuzzleTask } from "../../protocol";
import { counted, formatNumber } from "../numbers";

/** What a sentence about a wrong move may name. `left` is the moves that the player had. */
interface Flaw {
  side: string;
  ours: string;
  theirs: string;
  moves: number;
  left: number;
  aim: PuzzleTask["aim"];
}

type Flaws = Record<PuzzleFlaw["code"], (flaw: Flaw) => string>;
type ByAim<Words> = Record<PuzzleTask["aim"], Words>;

export const flaws: Flaws = {
  opensDen: ({ side, moves }) =>
    moves === 1
      ? `Then ${side} walks into your den.`
      : `Then ${side} reaches your den in ${moves} moves.`,
  loses: ({ side, moves }) => `Then ${side} wins in ${counted(moves, "move")}.`,
  losesAnimal: ({ side, ours }) => `Then ${side} takes your ${ours}, and comes out ahead.`,
  slower: ({ aim, moves, left }) =>
    `That still ${aim === "win" ? "wins" : "works"}, but in ${moves} moves, not ${left}.`,
  taken: ({ side, ours, theirs }) => `Then ${side}'s ${theirs} takes your ${ours}.`,
  outOfMoves: ({ aim }) =>
    `That doesn't win ${aim === "win" ? "the game" : "an animal"}, and it was your last move.`,
  noThreat: ({ side }) => `That is too slow: ${side} has a move to spare.`,
  blocksJump: ({ side }) => `Then ${side}'s rat swims in the way of your jump.`,
  escapes: ({ side, theirs }) => `Then ${side}'s ${theirs} gets away.`,
  guardsTrap: ({ side, theirs }) => `Then ${side}'s ${theirs} guards the trap in time.`,
  defends: ({ side, theirs }) => `Then ${side}'s ${theirs} defends in time.`,
};

/** What a puzzle asks, in a few words. */
export const aims: ByAim<(moves: number) => string> = {
  win: (moves) => `Win in ${moves}`,
  winAnimal: (moves) => `Win an animal in ${moves}`,
  saveDen: () => "Save the den",
  keepAnimals: () => "Keep your animals",
};

const tasks: ByAim<(side: string, moves: number) => string> = {
  win: (_, moves) => (moves === 1 ? "Win with this move." : `Win in ${moves} moves.`),
  winAnimal: (_, moves) =>
    moves === 1 ? "Win an animal with this move." : `Win an animal in ${moves} moves.`,
  saveDen: (side) => `Stop ${side}'s attack.`,
  keepAnimals: () => "Find a move that loses nothing.",
};

const kinds: Record<MistakeKind, string> = {
  openDen: "Leaving the den open",
  hangingAnimal: "Giving an animal away",
  ignoredThreat: "Overlooking a threat",
  trap: "Walking into a trap",
  jump: "Overlooking a jump",
  ratAndElephant: "Losing the elephant to the rat",
  missedWin: "Missing a win",
  missedCapture: "Missing a capture",
  missedRaid: "Missing a way to the den",
};

const when = (days: number): string => (days === 1 ? "tomorrow" : `in ${days} days`);
const last = (games: number): string =>
  games === 1 ? "last game" : `last ${formatNumber(games)} games`;

export const mistakes = {
  title: "Your mistakes",
  one: "Mistake",
  door: "Puzzles from your games",
  due: (puzzles: number) => `${formatNumber(puzzles)} to put right`,
  tryAgain: (aim: string) => `Try again · ${aim}`,
  next: "Next",
  done: "Done",
  noneDue: "Nothing to put right today",
  nextDue: (days: number) => `The next comes back ${when(days)}.`,
  how: "Each comes back until you have solved it on two days, with no hint or wrong move.",
  emptyTitle: "No puzzles yet",
  empty: "Finish a game of Jungle. Where you had a better move, you can find it here as a puzzle.",
  noneFound: (games: number) =>
    `Nothing in your ${last(games)} makes a fair puzzle. Play on, and look in again.`,
  play: "Play Jungle",
  looking: "Looking through your games…",
  kindsTitle: "What goes wrong most",
  inGames: (games: number) => `In your ${last(games)}`,
  kinds,
  times: (count: number) => ["once", "twice"][count - 1] ?? `${formatNumber(count)} times`,
  lesson: "Lesson",
  later: "Coming back",
  retired: "Put right",
  inDays: (days: number): string => (days === 1 ? "Tomorrow" : `In ${days} days`),
  againstComputer: (name: string) => `Against the ${name}`,
  againstFriend: (name: string) => `Against ${name}`,
  byLink: "A game by link",
  forTwo: "A game for two",
  origin: (game: string, date: string) => `${game}, ${date}`,
  played: (animal: string, to: string) => `In the game you chose ${animal} to ${to}.`,
  tasks,
  wonAnimal: "You have come out ahead.",
  keptAnimals: "Your animals are safe for now.",
  onceMore: (days: number) =>
    `It comes back ${when(days)}. Solve it once more, and it is put right.`,
  again: "It comes back tomorrow, for a try with no hint or wrong move.",
  forGood: "Solved on two days: this one is put right.",
};
