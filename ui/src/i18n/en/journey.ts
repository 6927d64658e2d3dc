import type { JourneyView } from "../../protocol";
import { counted, formatNumber } from "../numbers";
import { pluralOf } from "./grammar";
import { home } from "./home";

type Ending = NonNullable<JourneyView["result"]>["ending"];

export const journey = {
  ...home.journey,

  hard: "A hard one",
  states: { locked: "locked", skipped: "skipped" },
  holds: (boss: string, animal: string) => `${boss} has caged the ${animal}.`,
  freed: (boss: string, animal: string) => `${boss} is beaten, and the ${animal} is free.`,
  rescue: (animal: string) => `Win, and the ${animal} goes free!`,
  ahead: (news: string) => `Ahead: ${news}`,
  goals: "Goals",
  within: (moves: number) => `in ${counted(moves, "move")}`,
  collect: (tile: string) => `Collect ${pluralOf(tile.toLowerCase())}`,
  goalLeft: (task: string, left: number) =>
    `${task}, ${left === 0 ? "done" : `${formatNumber(left)} to go`}.`,
  hole: "No square",
  fire: (special: string, cell: string) => `Fire ${special} ${cell}`,
  finale: "Bonus moves!",
  leaveTitle: (level: number) => `Give up level ${level}?`,
  leaveWarning: "You are partway through it. Starting another level throws that game away.",
  leaveLoses: "Starting another level ends this try, and it counts as a loss.",
  endings: {
    won: "Level won!",
    outOfMoves: "Out of moves",
    fuse: "A timer ran out",
    stuck: "No swap is possible",
  } satisfies Record<Ending, string>,
  close: (percent: number) => `You were ${percent}% of the way there.`,
  extraTerms: "Free, once a try.",
  extraCost: "A win then earns one star.",
  extraFuses: (moves: number) => `Timers get ${moves} more too.`,
  wonWithExtra: "The extra moves make this a one-star win.",
  stillToDo: "Still to do:",
  next: "Next level",
  retry: "Try again",
  skip: "Skip this level",
  skipLevel: (level: number) => `Skip level ${level}`,
  skipTitle: (level: number) => `Skip level ${level}?`,
  unfinished: "unfinished",
};
