import type { Jumps, JungleEnding, RefusalReason, Side } from "../../protocol";
import { counted } from "../numbers";
import { home } from "./home";

/** Says why a move was refused, given the names of the mover and of what it met. */
type Explanation = (animal: string, target: string) => string;
/** Says how a game ended, given the names of the winning and the losing side. */
type Epitaph = (winner: string, loser: string) => string;

const refusals: Record<RefusalReason, Explanation> = {
  noPiece: () => "Pick one of your animals first",
  notYourTurn: () => "It's the other side's turn",
  outOfReach: (animal) => `The ${animal} can't reach that square`,
  ownPiece: (_, target) => `Your own ${target} is there`,
  ownDen: () => "You can't enter your own den",
  cannotSwim: (animal) => `The ${animal} can't swim`,
  cannotJumpLengthwise: (animal) => `The ${animal} jumps only sideways`,
  jumpBlocked: () => "A rat blocks the jump",
  acrossBank: (animal, target) => `The ${animal} can't take the ${target} across the bank`,
  elephantVersusRat: () => "The elephant can't take the rat",
  outranked: (animal, target) => `The ${animal} can't take the ${target}`,
  chasing: () => "No chasing: play something else",
};

const endings: Record<Exclude<JungleEnding, "noCaptures">, Epitaph> = {
  den: (winner, loser) => `${winner} entered ${loser}'s den.`,
  noPieces: (_, loser) => `${loser} has no animals left.`,
  noMoves: (_, loser) => `${loser} has no legal move.`,
  resigned: (_, loser) => `${loser} resigned.`,
  repetition: () => "The same position came up three times.",
  agreed: () => "Both sides agreed to a draw.",
};

export const jungle = {
  ...home.jungle,
  sides: { red: "Red", blue: "Blue" } satisfies Record<Side, string>,
  terrain: { river: "River", trap: "Trap", den: "Den" },
  owned: (side: string, thing: string) => `${side} ${thing.toLowerCase()}`,
  rank: (rank: number) => `rank ${rank}`,
  empty: "Empty",
  reachable: "legal move",
  yourMove: "Your move",
  winner: "Winner",
  you: "You",
  thinking: "Thinking…",
  attacked: "under attack",
  friend: { title: "A friend", line: "On this device" },
  youWin: "You win!",
  computerWins: (name: string) => `The ${name} wins`,
  youResigned: "You resigned.",
  giveUpTitle: "Resign this game?",
  giveUpWarning: "It goes into the records as a loss.",
  taken: (animals: string[]) => `Has taken: ${animals.join(", ")}`,
  repetitionSoon: "A repeat now draws",
  repetitionWarning: "Careful: repeating the position once more is a draw",
  repetitionNear: "A repeat may draw",
  allowsDrawWarning: "Careful: repeating your move lets the other side take a draw",
  drawIn: (moves: number) => `Draw in ${counted(moves, "move")}`,
  drawInWarning: (moves: number) =>
    `It is a draw in ${counted(moves, "move")}, unless an animal is taken`,
  draws: "ends in a draw",
  allowsDraw: "allows a draw",
  copy: "Copy game",
  undo: "Undo",
  redo: "Redo",
  more: "More",
  turnRound: "Turn round",
  seenFrom: (side: string) => `${side} is now at the bottom.`,
  theseRules: "This game's rules",
  moveList: "Moves",
  noMovesYet: "No moves yet.",
  resign: "Resign",
  resignTitle: "Who resigns?",
  resigns: (side: string) => `${side} resigns`,
  reset: "New game",
  resetTitle: "Start a new game?",
  resetWarning: "The game on the board will be thrown away.",
  arrowsKey:
    "A black arrow is the move that was played. A gold one is a better move, or the best that was played.",
  started: "New game. Red moves first.",
  wins: (side: string) => `${side} wins!`,
  draw: "A draw",
  length: (moves: number) => counted(moves, "move"),
  seeBoard: "See the board",
  review: {
    yourBest: "Your best move",
    bestOfGame: "The best move",
    played: (move: string, standing: string) => `${move}. ${standing}`,
    playedMove: (move: string) => `Played: ${move}`,
    betterMove: (move: string) => `Better: ${move}`,
  },
  refusals,
  endings,
  noCaptures: (moves: number) => `${moves} moves each, with no capture.`,
  spoken: {
    moved: (piece: string, from: string, to: string) => `${piece} ${from} to ${to}`,
    jumped: (piece: string, from: string, to: string) => `${piece} jumps ${from} to ${to}`,
    takes: (animal: string) => `takes the ${animal}`,
    takenBack: "Taken back",
    toMove: (side: string) => `${side} to move`,
  },
  options: {
    level: "Opponent",
    side: "Your side",
    sideNames: { red: "Red: move first", blue: "Blue: move second" } satisfies Record<Side, string>,
    jumps: "River jumps",
    jumpNames: {
      sideways: "Sideways only",
      lion: "Lion lengthwise too",
      both: "Both lengthwise too",
    } satisfies Record<Jumps, string>,
    jumpRules: {
      sideways: "The lion and the tiger jump the river sideways only.",
      lion: "The lion jumps the river either way, and the tiger sideways only.",
      both: "The lion and the tiger jump the river either way.",
    } satisfies Record<Jumps, string>,
    noChasing: "No chasing",
    noChasingHelp: "You can't force a repetition by attacking on every move.",
    faceToFace: "Face to face",
    faceToFaceHelp: "Turns Blue's side round, for a player across the table.",
  },
  lesson: {
    move: "Move an animal one square: drag it, or tap it and then the square.",
    goal: "Reach the other side's den to win. Higher ranks take lower ones.",
  },
  rules: {
    title: "How to play",
    goal: {
      heading: "The goal",
      text: "Red and Blue have eight animals each, and take turns. Red starts. Move any of your animals into the other side's den, and you win.",
    },
    moving: {
      heading: "Moving",
      text: "On your turn, move one animal one square up, down, left or right. You may never enter your own den.",
    },
    taking: {
      heading: "Taking",
      text: "Move onto an enemy of equal or lower rank to take it off the board. The number on each animal is its rank.",
    },
    rat: {
      heading: "The rat and the elephant",
      text: "The one exception: the little rat takes the elephant, and the elephant can't take the rat, unless a house rule lets it.",
    },
    river: {
      heading: "The river",
      text: "Only the rat swims, and rats take each other in the water. No capture crosses the bank, in either direction, unless a house rule lets the two rats do so.",
    },
    jumping: {
      heading: "Jumping",
      text: "The lion and the tiger jump straight across the river, and may take where they land. A swimming rat of either side blocks the jump. Each new game lets you choose who may also jump lengthwise.",
    },
    traps: {
      heading: "Traps",
      text: "Three traps guard each den. While an animal stands on an enemy trap, any enemy can take it. It still attacks at full rank. Your own traps never harm you.",
    },
    ending: {
      heading: "Other endings",
      text: (moves: number) =>
        `You also win if the other side has no animals or no legal move. It is a draw when the same position comes up three times, or after ${moves} moves each with no capture. With No chasing on, a player who forces the repetition by attacking on every move must play something else.`,
    },
  },
};
