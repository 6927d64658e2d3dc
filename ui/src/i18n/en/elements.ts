import type { Attack, Boss, Mechanic, Target } from "../../protocol";
import { counted } from "../numbers";

/** What Journey's goals, tips and screen reader say of the things on a board. */
export const elements = {
  tasks: {
    ice: "Break the ice",
    crate: "Break crates",
    vine: "Cut vines",
    moss: "Clear the moss",
    fuse: "Stop timers",
    coconut: "Bring coconuts down",
    stripe: "Fire rockets",
    bomb: "Fire rainbow balls",
    burst: "Set off dynamite",
    bee: "Send bees",
    egg: "Hatch eggs",
    honey: "Gather honey",
    animal: "Find the animals",
  } satisfies Record<Exclude<Target["kind"], "colour">, string>,
  /** How each works, and a tip that follows the first move. Both are true of any board with it. */
  mechanics: {
    swap: [
      "Swipe a tile onto its neighbour to line up three.",
      "Meet the goals above before your moves run out.",
    ],
    stripe: ["Four in a line make a rocket.", "Tap a rocket to clear its row, or swipe to aim it."],
    burst: ["An L or a T makes dynamite.", "Tap or swipe dynamite to clear all around it."],
    bee: ["A square of four makes a bee.", "Tap a bee: it flies to something you need."],
    bomb: [
      "Five in a line make a rainbow ball.",
      "Swipe it onto a tile to clear all of that kind.",
    ],
    pairing: [
      "Swipe one special onto another.",
      "Every pair does something different, and bigger.",
    ],
    ice: ["Match on ice to break it.", "Blasts break ice too."],
    crate: ["Match beside a crate to break it.", "Tiles can't fall through a crate."],
    vine: ["A vine pins its tile. Match that tile to cut it.", "Blasts cut vines too."],
    coconut: ["Clear the tiles under a coconut.", "Bring it down to an arrow."],
    moss: ["Match beside moss to cut it back.", "It spreads after any move that cuts none."],
    fuse: [
      "Match a timer's tile to stop it.",
      "Timers count down each move. Don't let one reach 0.",
    ],
    egg: ["Match beside an egg to crack it.", "Eggs fall like tiles. Crack one until it hatches."],
    hive: ["Match beside a hive to take its honey.", "A hive never breaks, and never runs dry."],
    grass: [
      "Match on grass to see what it hides.",
      "Clear all the grass over an animal to free it.",
    ],
    burrow: [
      "Tiles fall into a burrow and out of its twin.",
      "Match below the far end to pull more through.",
    ],
    stream: [
      "The stream moves its tiles after each move.",
      "It can make a match for you, or carry one away.",
    ],
    boss: [
      "A boss marks squares a move before it strikes.",
      "Match on a mark to save that square.",
    ],
  } satisfies Record<Mechanic, [string, string]>,
  /** Said only of a board that has them. */
  tougher: {
    ice: "Thick white ice takes two hits.",
    crate: "Braced crates take two hits, and iron ones three.",
    grass: "Long grass takes two hits.",
  },

  ice: (layers: number): string => (layers === 1 ? "on ice" : "on thick ice"),
  grass: (layers: number): string => (layers === 1 ? "on grass" : "on long grass"),
  animal: "over a hidden animal",
  vine: "held by a vine",
  exit: "above a coconut exit",
  burrow: (to: string) => `above a burrow to ${to}`,
  stream: (to: string) => `on a stream to ${to}`,
  marked: "marked by the boss",

  mossSpread: (cell: string) => `Moss spread to ${cell}.`,
  fuseLow: (moves: number) => `A timer runs out in ${counted(moves, "move")}.`,
  glimpsed: (cell: string) => `An animal is hiding at ${cell}.`,
  freed: "An animal is free.",
  drifted: "The stream moved.",

  bosses: {
    boar: "The Boar",
    seal: "The Seal",
    crab: "The Crab",
    python: "The Python",
    dodo: "The Dodo",
    crocodile: "The Crocodile",
    dragon: "The Dragon",
    scorpion: "The Scorpion",
    tortoise: "The Old Tortoise",
    bear: "The Great Bear",
  } satisfies Record<Boss, string>,
  attacks: {
    crate: "throws crates",
    ice: "spreads ice",
    vine: "winds vines",
    moss: "sheds moss",
    egg: "lays eggs",
    fuse: "sets timers",
  } satisfies Record<Attack, string>,
  habit: (boss: string, attack: string) => `${boss} ${attack} on the squares that it marks.`,
  weakness: "To beat it:",
  health: (boss: string, left: number) =>
    left === 0 ? `${boss} is beaten.` : `${boss} has ${left} health.`,
  intent: (moves: number, attack: string, where: string) =>
    `In ${counted(moves, "move")} it ${attack} on ${where}.`,
  squares: (count: number) => counted(count, "square"),
  patterns: {
    row: "a row",
    column: "a column",
    square: "a block of two by two",
    cross: "a cross",
  },
  holdsCaptive: (animal: string) => `It keeps the ${animal} in a cage.`,
  aims: (boss: string, cells: string) =>
    `${boss} aims at ${cells}, and strikes after your next move.`,
  struck: (boss: string, attack: string, cells: string) => `${boss} ${attack} on ${cells}.`,
  foiled: (boss: string) => `${boss} missed.`,
};
