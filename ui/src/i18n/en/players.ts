import { counted } from "../numbers";

export const playerForm = {
  title: "Player",
  newTitle: "New player",
  edit: "Face, name and way to play",
  face: "Face",
  name: "Name (optional)",
  littleOneHelp:
    "For a child who can't read yet. Journey can't be lost, a hand shows what to do, and Settings asks for a grown-up.",
  shared: "These are the same for every player.",
  save: "Save",
  addIt: "Add",
  nameTooLong: (most: number) => `A name can have up to ${most} characters.`,
  tooMany: (most: number) => `There is room for ${most} players here. Remove one first.`,
  outOfReach: "Some saved progress can't be read just now, or is from a newer Menagerie.",
  remove: "Remove this player",
  removeTitle: "Remove this player?",
  removeWarning: (name: string, days: number) =>
    `You can bring ${name} back from Settings for ${days} days. After that, their progress is erased.`,
  isRemoved: (name: string) => `${name} is removed.`,
  erasedIn: (days: number) => `Removed · ${counted(days, "day")} left`,
  restore: "Bring back",
  restoreNamed: (name: string) => `Bring back ${name}`,
  isBack: (name: string) => `${name} is back.`,
};

export const grownUp = {
  title: "For grown-ups",
  toGoOn: "Answer this to go on.",
  toConfirm: "Answer this to confirm.",
  wrong: "That's not it. Try this one:",
  erase: "Erase",
};

export const familyBackup = {
  whose: "Export",
  everyone: "Everyone",
  only: (name: string) => `Only ${name}`,
  whoIsThis: "Whose progress is this?",
  mine: "Mine",
  newPlayer: "New player",
  leftOut: "Leave out",
  askFirst: "Say whose progress it is first.",
  becomesNew: "They join as a new player. Nobody else's progress changes.",
  comesBack: (name: string) => `${name} was removed, and comes back.`,
  mergesWith: (name: string) => `It is merged with what ${name} has. No best score goes down.`,
  nothingNewFor: (name: string) => `${name} already has all of this.`,
  change: "Choose who gets it",
  noRoom: (most: number) =>
    `There is room for ${most} players here. Leave one out, or remove one first.`,
  tooMuch: "Together, the players have too many unfinished games. Export each alone.",
};

export const duels = {
  guest: "Guest",
  others: "Guests",
  title: "Between us",
  rival: "Against",
  startedHere: "The games that were started under your face, whoever played them.",
  score: (first: string, wins: string, second: string, losses: string) =>
    `Wins against each other: ${first} ${wins}, ${second} ${losses}`,
  draws: (draws: number) => counted(draws, "draw"),
};
