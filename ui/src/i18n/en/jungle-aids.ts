import type { PieceFaces } from "../../protocol";
import { list } from "./grammar";

export const odds = {
  title: "Odds",
  none: "Even game",
  youGive: "You give",
  gives: (giver: string) => `${giver} gives`,
  choose: (most: number) => `Tap up to ${most} animals to leave out`,
  atOdds: "At odds",
  givenByYou: (animals: string[]) => `You give odds of the ${list(animals)}.`,
  givenBy: (giver: string, animals: string[]) => `${giver} gives odds of the ${list(animals)}.`,
  playedWithout: (giver: string, animals: string[]) =>
    `${giver} played without the ${list(animals)}.`,
  countsApart:
    "A win with odds received doesn't count for the ladder, a crown or the zoo's animals.",
  records: { given: "With odds given", received: "With odds received" },
};

/** The faces of the pieces, the marks of a chosen one, and the confirming of a move. */
export const jungleAids = {
  title: "Jungle and Flip Jungle",
  faces: "Pieces show",
  faceNames: {
    pictures: "Pictures",
    characters: "Characters",
    both: "Both",
  } satisfies Record<PieceFaces, string>,
  markAttackedHelp: "Also marks the squares where the chosen piece could be taken",
  confirm: "Confirm each move",
  confirmHelp: "See it first, then tap the tick or the same square again",
  prey: (chosen: string) => `your ${chosen} can take it`,
  hunter: (chosen: string) => `can take your ${chosen}`,
  hunterAfter: (chosen: string) => `could take your ${chosen} after this move`,
  unsafe: (hunters: string[]) => `within reach of the ${list(hunters)}`,
  takes: (chosen: string, prey: string[]) => `Your ${chosen} can take the ${list(prey)}.`,
  takenBy: (chosen: string, hunters: string[]) => `The ${list(hunters)} can take your ${chosen}.`,
  takenAfter: (hunters: string[]) => `The ${list(hunters)} could take it there.`,
  previewed: "previewed, choose again to confirm",
  previewOf: (move: string) => `Preview: ${move}. Choose the square again to confirm.`,
  play: "Confirm",
  callOff: "Call off",
  calledOff: "Move called off",
};
