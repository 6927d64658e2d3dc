import { counted } from "../numbers";

export const setUp = {
  title: "Set up",
  how: "Drag animals on, around or off.",
  nowTap: "Now tap where it goes.",
  keys: "Enter picks an animal up and puts it down. Delete takes it off the board, and U undoes a step.",
  tray: (side: string) => `${side}'s animals`,
  standsOn: (piece: string, cell: string) => `${piece} on ${cell}`,
  offBoard: (piece: string) => `${piece}, off the board`,
  takeOff: (piece: string) => `Take the ${piece} off the board`,
  pickedUp: (piece: string) => `${piece} picked up. Choose where it goes.`,
  letGo: (piece: string) => `${piece} stays where it was.`,
  put: (piece: string, cell: string) => `${piece} is on ${cell}.`,
  takenOff: (piece: string) => `${piece} is off the board.`,
  undo: "Undo",
  undone: "The last step is undone.",
  clear: "Clear",
  cleared: "Every animal is off the board.",
  usualStart: "Usual start",
  setOut: "The animals are at the usual start.",
  copy: "Copy position",
  done: "Done",
  ready: "The position can be played now.",
  resumed: "Here is the set-up that you left. Undo goes back to where it began.",
  unreadable: "The address holds no position, so this is the usual start.",
  flaws: {
    inRiver: (side: string, animal: string, cell: string) =>
      `${side}'s ${animal} on ${cell} can't swim.`,
    inOwnDen: (side: string, animal: string, cell: string) =>
      `${side}'s ${animal} on ${cell} is in its own den.`,
    bothDensEntered: "Both dens are entered, but a game ends at the first.",
    denEntered: (winner: string, loser: string) =>
      `${winner} is in ${loser}'s den, so the game is over.`,
    empty: "The board is empty. Each side needs an animal.",
    noAnimals: (side: string) => `${side} needs an animal on the board.`,
    noMoves: (side: string) => `${side} has no move, so the game is over.`,
  },
  moreFlaws: (count: number) => `And ${counted(count, "more fault")}.`,
  countsForNothing: "This game is from a set-up position, so it earns no coins and is in no score.",
};

export const playOn = {
  button: "Play on",
  title: "Play on from here",
  isOver: "The game is over here. Go back a move to play on.",
  against: "Play against",
  rivals: { computer: "The computer", friend: "A friend here", link: "A friend by link" },
  side: "You play",
  movesFirst: (side: string) => `${side}, to move`,
  isPractice: "This is practice. It counts for no record, rating, crown or coin.",
  byLink:
    "Each move makes a link. A game from a set-up position earns no coins and is in no score.",
};

export const positionLink = {
  send: "Send link",
  title: "Send this position",
  message: "Have a look at this Jungle position.",
  sentYou: (name: string) => `${name} sent you a position`,
  own: "You sent this position",
  open: "Analyse",
  withMoves: "The moves that led here come with it.",
  isKept: "It is among your studies already.",
  notForLittleOne: "It opens on the analysis board, which a little one does not have.",
};
