import type { JungleDeed } from "../../protocol";

/** Each is a plain fact, which Rust has checked. */
const deeds: Record<JungleDeed["code"], (animal: string) => string> = {
  entersDen: () => "Enters the den",
  draws: () => "Ends the game",
  takes: (animal) => `Takes the ${animal}`,
  threatensDen: () => "Threatens the den",
  escapes: (animal) => `Escapes the ${animal}`,
  guardsDen: () => "Guards a trap",
  blocksJump: (animal) => `Blocks the ${animal}'s jump`,
  attacks: (animal) => `Attacks the ${animal}`,
  protects: (animal) => `Backs up the ${animal}`,
  jumps: () => "Jumps the river",
  dares: (animal) => `The ${animal} can take it`,
  entersRiver: () => "Enters the river",
  leavesRiver: () => "Leaves the river",
  preparesJump: () => "Gets ready to jump",
  headsForDen: () => "Heads for the den",
  approaches: (animal) => `Nears the ${animal}`,
  avoids: (animal) => `Avoids the ${animal}`,
  makesWay: (animal) => `Makes way for the ${animal}`,
  forward: () => "Moves forward",
  back: () => "Moves back",
  inward: () => "Moves inward",
  outward: () => "Moves outward",
};

/** What the engine says on the analysis board. */
export const lines = {
  title: "Best moves",
  failed: "The best moves could not be worked out.",
  toWin: "to win",
  draw: (chance: string) => `${chance} draw`,
  chances: (win: string, draw: string) => `${win} to win, ${draw} to draw`,
  forced: {
    win: (moves: number) => `wins in\u00a0${moves}`,
    draw: "draws",
    loss: (moves: number) => `loses in\u00a0${moves}`,
  },
  lead: (red: string, draw: string, blue: string) =>
    `The chances are ${red} for Red, ${blue} for Blue, and ${draw} for a draw.`,
  drawn: "With best play it is a draw.",
  best: (moves: string[]) => `Best moves: ${moves.join(". ")}.`,
  threats: "Threats",
  noThreats: "Nothing is threatened.",
  threatensToTake: (piece: string, prey: string, cell: string) =>
    `${piece} threatens the ${prey} on ${cell}.`,
  threatensToEnter: (piece: string) => `${piece} threatens to enter the den.`,
  countsAsHelp:
    "Your game with the computer stands on this line, so this counts as a hint: no crown, and no rating.",
  deeds,
};
