import type { CallOut, Match3Ending, ModeRules } from "../../protocol";
import { counted, formatNumber, plural } from "../numbers";
import { elements } from "./elements";

export const match3 = {
  score: "Score",
  best: "Best",
  bestBefore: "Previous best",
  moves: (left: number) => plural(left, { one: "Move", other: "Moves" }),
  level: "Level",
  milestone: (move: number) => `Best at move ${move}`,
  milestoneScore: (move: number) => `Score at move ${move}`,
  toLevel: (points: number, level: number) =>
    `${formatNumber(points)} to level ${formatNumber(level)}`,

  restartTitle: "Start again?",
  endRun: "End run",
  endTitle: "End this run?",
  endWarning: "Your score goes into the records. To carry on later, just leave instead.",
  newBest: "New best!",
  reshuffling: "No swaps: shuffling!",
  chain: (steps: number) => `Chain ×${steps}`,
  levelReached: (level: number) => `Level ${formatNumber(level)}!`,
  swapLabel: (tile: string, from: string, other: string, to: string) =>
    `${tile} ${from} with ${other} ${to}`,
  endings: {
    outOfMoves: "Out of moves",
    noSwaps: "No swaps left",
    stopped: "Run ended",
  } satisfies Record<Match3Ending, string>,
  /** From a good move to the best. */
  praise: ["Nice!", "Super!", "Wonderful!", "Spectacular!"],
  callOuts: {
    stripeMade: "Great!",
    bombMade: "Amazing!",
    rowCleared: "Row cleared!",
    columnCleared: "Column cleared!",
    bombFired: "Rainbow ball!",
    boom: "BOOM!",
  } satisfies Record<CallOut, string>,
  tiles: {
    animals: ["Pig", "Frog", "Whale", "Chick", "Octopus", "Panda"],
    shapes: ["Heart", "Triangle", "Circle", "Star", "Diamond", "Square"],
    things: {
      stripe: "Rocket",
      bomb: "Rainbow ball",
      burst: "Dynamite",
      bee: "Bee",
      coconut: "Coconut",
      moss: "Moss",
      hive: "Hive",
    },
    crate: (layers: number) => `Crate with ${counted(layers, "layer")}`,
    egg: (cracks: number) => `Egg, ${counted(cracks, "crack")} from hatching`,
    fused: (tile: string, moves: number) => `${tile} with a timer of ${moves}`,
    empty: "Empty",
  },
  spoken: {
    scored: (points: number, chain: number, score: number) =>
      `${counted(points, "point")}${chain > 1 ? `, a chain of ${chain}` : ""}. Score ${formatNumber(score)}.`,
    made: (special: string) => `${special} made.`,
    movesLeft: (moves: number) => `${counted(moves, "move")} left.`,
    noMatch: "That swap makes no match.",
  },
  lesson: {
    swap: elements.mechanics.swap[0],
    classic: "Moves are limited, so look for chains.",
    arcade: "Line up 4 for a rocket, or 5 for a rainbow ball.",
    endless: "There is no clock, and no limit on moves.",
  },
  rules: {
    swap: "Swap two neighbours to line up three or more alike. Swipe, or tap one and then the other.",
    chain: "Tiles that fall into line clear too. That is a chain.",
    classic: ({ pointsPerTile, moves }: ModeRules) =>
      `Each tile scores ${pointsPerTile}. A game has ${moves} moves, and a swap that fails costs nothing.`,
    endless: ({ pointsPerTile }: ModeRules) =>
      `Each tile scores ${pointsPerTile}. There is no clock and no limit: the run ends when you end it, or if no swap is left.`,
    arcade: ({ pointsPerTile, pointsPerLevel, milestoneMove }: ModeRules) =>
      `Tiles score ${pointsPerTile}, and ${pointsPerLevel} more with each level. You can't lose: see how high you get by move ${milestoneMove}.`,
    stripe:
      "Four in a line make a rocket. Swap it sideways to clear its row, up or down for its column.",
    bomb: "Five make a rainbow ball. Swap it with a tile to clear all of that kind.",
    stripeStripe: "Two rockets clear a row and a column.",
    stripeBomb: "A rocket and a rainbow ball clear three rows and three columns.",
    bombBomb: "Two rainbow balls clear the whole board.",
  },
};
