export const houseRules = {
  set: "Rules",
  sets: {
    usual: ["Menagerie", "Sideways jumps only"],
    book: ["Rule book", "Lengthwise jumps too"],
    own: ["Our own", "Choose house rules"],
  } satisfies Record<string, [name: string, line: string]>,
  mirrored: [
    "Mirrored start",
    "Left and right change places, so each rat starts on its owner's left.",
  ] as [name: string, help: string],
  several: (count: number) => `${count} house rules`,
  rules: {
    elephantTakesRat: ["Elephant takes rat", "The elephant may take a rat on land."],
    ratsCrossBank: ["Rats cross the bank", "A rat may take a rat into or out of the water."],
    dogBeatsWolf: ["Dog beats wolf", "The dog is rank 4, and the wolf rank 3."],
  } satisfies Record<string, [name: string, help: string]>,
};

export const pasting = {
  title: "Paste a game",
  label: "A game, its moves or a position",
  against: "Play on against",
  friend: "A friend",
  review: "Review",
  playOn: "Play on",
  empty: "There is no game here yet. Paste one, or type moves such as a3a4 a7a6.",
  noMoves: "There are no moves to review. You can analyse this position, or play on from it.",
  replaces: "Playing on replaces your unfinished practice game.",
  costsCrown:
    "The computer's help with a copy of your unfinished game costs that game its crown, and makes it unrated.",
  noPiece: "No animal stands on its first square",
  tooLong: "That is far longer than any game. Paste one game by itself.",
  severalGames: "There is more than one game or position here. Paste one at a time.",
  noTurn: "Say whose turn it is: put w after the position for Red, or b for Blue.",
  badRows: "That position can't be read. It needs nine rows of seven squares, with / between them.",
  nameTheJumps: "If the game allowed that jump, begin the text with “jumps both”.",
  unclosed: (bracket: string) => `A “${bracket}” among the moves is never closed.`,
  wrongAnimal: (word: string) => `“${word}” names an animal that isn't there.`,
  badStart: "No game can start from that position.",
  startFaults: {
    sharedSquare: "Two animals stand on one square.",
    duplicate: "A side has two of one animal.",
    inRiver: "An animal that can't swim is in the river.",
    inOwnDen: "An animal is in its own den.",
    noAnimals: "The board is empty.",
    alreadyWon: "The side to move has already won.",
  },
  mirrored: "This game has the mirrored start: left and right are the other way round.",
  unreadable: (word: string) => `“${word}” isn't a move or a rule.`,
  refused: (move: string, number: number, why: string) =>
    `Move ${number}, ${move}, can't be played. ${why}.`,
  afterEnd: (word: string) => `The game was already over before “${word}”.`,
};
