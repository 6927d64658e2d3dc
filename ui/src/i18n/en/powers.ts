import type { Power, Twist } from "../../protocol";
import { counted } from "../numbers";

interface PowerWords {
  name: string;
  /** A few words, to go under the animal. */
  line: string;
  /** All that it does, at the size that Rust gives. */
  does(size: number): string;
  /** What to choose while aiming: one prompt for each cell that it takes. */
  prompts: string[];
}

const DUG = ["a rocket", "dynamite", "a rainbow ball"];

const each: Record<Power, PowerWords> = {
  spray: {
    name: "Spray",
    line: "Sprays a row",
    does: (rows) => (rows === 1 ? "Clears a whole row." : `Clears ${rows} whole rows.`),
    prompts: ["Choose a row to spray"],
  },
  dive: {
    name: "Dive",
    line: "Dives down a column",
    does: (columns) =>
      columns === 1 ? "Clears a whole column." : `Clears ${columns} whole columns.`,
    prompts: ["Choose a column to dive down"],
  },
  hop: {
    name: "Hop",
    line: "Hops out an X",
    does: (cells) => `Clears an X, up to ${counted(cells, "square")} each way from its middle.`,
    prompts: ["Choose the middle of the X"],
  },
  stomp: {
    name: "Stomp",
    line: "Stomps on a patch",
    does: (blows) =>
      `Hits a patch of 3 by 3 squares${["", " twice"][blows - 1] ?? ` ${blows} times`}.`,
    prompts: ["Choose where to stomp"],
  },
  graze: {
    name: "Graze",
    line: "Eats one kind",
    does: (tiles) => `Eats up to ${tiles} tiles of the kind that you choose, nearest first.`,
    prompts: ["Choose a tile to eat"],
  },
  gnaw: {
    name: "Gnaw",
    line: "Bites obstacles",
    does: (cells) => `Bites a square and the obstacles nearest to it, up to ${cells} in all.`,
    prompts: ["Choose where to bite first"],
  },
  juggle: {
    name: "Juggle",
    line: "Swaps any two",
    does: () => "Swaps any two loose tiles, however far apart.",
    prompts: ["Choose a tile to juggle", "Choose a tile to swap it with"],
  },
  sidle: {
    name: "Sidle",
    line: "Slides a row",
    does: () => "Slides a row sideways. Tiles that leave one end come in at the other.",
    prompts: ["Choose a tile to slide", "Choose where in its row it goes"],
  },
  dazzle: {
    name: "Dazzle",
    line: "Makes tiles alike",
    does: (tiles) => `Turns up to ${tiles} nearby tiles into the kind that you choose.`,
    prompts: ["Choose a tile to copy"],
  },
  dig: {
    name: "Dig",
    line: "Digs up a special",
    does: (size) => `Digs up ${DUG[size - 1]} in place of a tile.`,
    prompts: ["Choose where to dig"],
  },
  swarm: {
    name: "Swarm",
    line: "Lets out bees",
    does: (bees) => `Lets ${counted(bees, "bee")} out of a square, to fly to what you need.`,
    prompts: ["Choose where the bees start"],
  },
  roar: {
    name: "Roar",
    line: "Doubles a special",
    does: () => "Fires a special as if it were a pair of them.",
    prompts: ["Choose a special to roar at"],
  },
  doze: {
    name: "Doze",
    line: "Gives more moves",
    does: (moves) => `Clears a square. You and every timer get ${counted(moves, "more move")}.`,
    prompts: ["Choose where to curl up"],
  },
};

const twists: Record<Twist, { name: string; does: string }> = {
  fourColours: { name: "Four kinds", does: "There are only four kinds of tile." },
  freeFire: { name: "Free taps", does: "A move that taps a special is given back." },
  encore: { name: "Encore", does: "A move that makes a chain of 3 or more is given back." },
  eager: { name: "Eager team", does: "Powers charge twice as fast." },
  nap: { name: "Nap time", does: "Your team is asleep, so there are no powers." },
};

/** The team's powers, and the twists of a trail's levels. */
export const powers = {
  each,
  twists,
  chargesWith: (count: number, tile: string) =>
    `Charges with ${counted(count, tile.toLowerCase())}.`,
  strength: (strength: number) => `strength ${strength}`,

  team: "Your team",
  ready: "ready",
  asleep: "asleep",
  charged: (charge: number, cost: number) => `${charge} of ${cost} charged`,
  needs: (count: number, tile: string) =>
    `Clear ${counted(count, `more ${tile.toLowerCase()}`)} to charge it.`,
  needsSpecial: "It's ready, but needs a special on the board.",
  nothingToAimAt: "It's ready, but has nothing to aim at.",
  onlyPowers: "No moves left, but a power is ready!",
  keep: "Keep the power for later",
  kept: "The power is kept for later.",
  notThere: "You can't aim there.",
  noAim: "cannot be chosen",
  reaches: (count: number, cells: string) => `reaches ${counted(count, "square")}: ${cells}`,
  plus: (moves: number) => `+${moves}`,
  keys: "1, 2 and 3 pick up a teammate that is ready, and Escape puts it back.",
  howTo:
    "When a ring is full, tap its animal and then the board. A power costs no move, and rests until your next.",

  named: (animal: string, power: string) => `the ${animal}'s ${power}`,
  aimed: (power: string, at: string, to: string | null) =>
    to ? `${power} from ${at} to ${to}` : `${power} at ${at}`,
  use: (power: string) => `Use ${power}`,
  advised: (power: string) => `Use ${power}.`,
  used: (power: string) => `You used ${power}.`,
  better: (power: string) => `The coach would use ${power}.`,
  betterAim: (power: string) => `The coach would aim ${power} elsewhere.`,
  isReady: (power: string) => `Charged: ${power}.`,
  gained: (moves: number) => `${counted(moves, "move")} gained.`,
};
