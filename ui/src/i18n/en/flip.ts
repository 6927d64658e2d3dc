import type { FlipEnding, FlipLevel, FlipRefusal } from "../../protocol";
import { counted } from "../numbers";
import { jungle } from "./jungle";

/** Says why a turn was refused, given the names of the mover and of what it met. */
type Explanation = (animal: string, target: string) => string;

const refusals: Record<FlipRefusal, Explanation> = {
  gameOver: () => "The game is over",
  noAnimal: jungle.refusals.noPiece,
  notYours: (animal) => `That ${animal} isn't yours`,
  faceDown: () => "A face-down tile can't move. Tap it to turn it over",
  blocked: () => "A face-down tile is in the way",
  alreadyUp: () => "That tile is already face up",
  tooFar: () => "One square up, down, left or right",
  ownAnimal: jungle.refusals.ownPiece,
  outranked: jungle.refusals.outranked,
  elephantAndRat: jungle.refusals.elephantVersusRat,
};

const endings: Record<FlipEnding, (loser: string, quietLimit: number) => string> = {
  noAnimals: (loser) => `${loser} has no animals left.`,
  noTurn: (loser) => `${loser} can neither move nor flip.`,
  lastTwo: () => "The last two animals knocked each other out.",
  repetition: () => "The same position came up three times.",
  quiet: (_, limit) => `${limit} moves went by with no flip or capture.`,
};

export const flip = {
  levels: {
    chick: { name: "Chick", style: "Just hatched. Good for a first game." },
    rabbit: { name: "Rabbit", style: "Nibbles what it can, and forgets to look." },
    fox: { name: "Fox", style: "Sly. It sets traps a few moves deep." },
    owl: { name: "Owl", style: "Counts the odds of every tile." },
  } satisfies Record<FlipLevel, { name: string; style: string }>,
  friend: "Two players",
  players: { near: "Player 1", far: "Player 2" },
  options: "Options",
  starter: "Who flips first?",
  faceToFaceHelp: "Turns Player 2's side round, for a player across the table.",
  youAre: (side: string) => `You are ${side}`,
  playerIs: (player: string, side: string) => `${player} is ${side}`,
  yourTurn: "Your turn",
  faceDown: "Face down",
  stillHidden: "Still face down",
  noneHidden: "Every tile has been turned over",
  hiddenOf: (side: string, animals: string[]) => `${side}: ${animals.join(", ") || "none"}`,
  undoStops: "Undo stops at a flip: a tile can't be unseen",
  drawInWarning: (plies: number) =>
    `It is a draw in ${counted(plies, "move")}, unless there is a flip or a capture`,
  against: (name: string) => `Flip Jungle against the ${name}`,
  withFriend: "Flip Jungle for two",
  playerWon: (player: string) => `${player} won`,
  watch: "Watch again",
  stop: "Stop",
  refusals,
  endings,
  spoken: {
    flip: (cell: string) => `Flip ${cell}`,
    flipped: (cell: string, piece: string) => `${cell} turns up the ${piece}`,
    trades: (animal: string) => `knocks out the ${animal}, and leaves with it`,
  },
  tipFor: (player: string, tip: string) => `${player}: ${tip}`,
  tips: {
    firstFlip: "Tap any tile to turn it over. Its colour becomes yours.",
    colours: (side: string) =>
      `You are ${side}. Each turn, flip a tile or move one of your animals.`,
    ratTakesElephant: "The one exception: your little rat can take the elephant!",
    trade: "Equal ranks knock each other out: both leave the board.",
    take: (animal: string, prey: string) =>
      `Your ${animal} can take the ${prey}: a higher number takes a lower.`,
    goal: "Take all the other side's animals to win. The tray shows who is still face down.",
    step: "To move, drag an animal one square, or tap it and then the square.",
  },
  reasons: {
    wins: "With this you can force a win, whatever they do and whatever turns up.",
    takes: (animal: string, prey: string) => `Your ${animal} takes the ${prey}.`,
    trades: (animal: string) => `The coach would trade your ${animal} for theirs.`,
    escapes: (animal: string, hunter: string) =>
      `Your ${animal} steps out of the ${hunter}'s reach.`,
    threatens: (animal: string, prey: string) => `Your ${animal} goes after the ${prey}.`,
    safeFlip: "Whatever turns up there, nothing can be taken in reply.",
    flip: "They may get a capture in reply, but the coach would still flip.",
    unnamed: "A quiet move, and the one that the coach likes best.",
  },
  rules: {
    turn: "Each turn, flip a tile, or move one of your animals a square up, down, left or right. The first flip gives its player that colour.",
    faceDown: "A face-down tile can't be moved or taken.",
    take: "An animal takes an enemy with a lower number. Equal numbers knock each other out.",
    rat: "The rat takes the elephant, and the elephant can't take the rat.",
    ending: (limit: number) =>
      `You win when the other side has no animal left, or can neither move nor flip. It is a draw if the last two leave together, a position comes up three times, or ${limit} moves go by with no flip or capture.`,
    showTips: "Teach me again",
  },
};
