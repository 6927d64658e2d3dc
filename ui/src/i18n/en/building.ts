import { counted } from "../numbers";
import { home } from "./home";

const { coins } = home.zoo;

/** Coins, and the building and placing of things in the zoo. */
export const building = {
  progress: (habitat: string, built: number, all: number) =>
    `${habitat} · ${built} of ${all} built`,
  animalsFree: (freed: number, all: number) => `${freed} of ${all} animals free`,
  thingsBuilt: (count: number) => `${counted(count, "thing")} built`,
  canBuildHere: "something to build",
  purposes: {
    drink: "Somewhere to drink",
    shelter: "Somewhere to rest",
    eat: "Something to eat",
    climb: "Something to climb",
    play: "Something to play with",
    ornament: "A small thing",
  },
  build: "Build",
  offer: (purpose: string, price: number) => `Build: ${purpose}, ${coins(price)}`,
  buildFor: (name: string, price: number) => `Build the ${name} here for ${coins(price)}`,
  putHere: (name: string) => `Put the ${name} here`,
  rearrange: "Move or change",

  tapOrDrag: "Tap an animal, or drag what you have built.",
  isFull: "It's full! Tap anything to swap it.",
  chooseAndPlace: "Choose one, then drag it or tap a place.",
  isFree: "Moving and changing are free.",
  toEarn: (more: number) => `${counted(more, "more coin")} to go. Play to earn coins.`,
  toEarnWithOwed: (more: number, owed: number) =>
    `${counted(more, "more coin")} to go, with ${owed} for what you built on two devices.`,
  purposeAndAdvice: (purpose: string, advice: string) => `${purpose}. ${advice}`,
  keys: "Arrows move. Enter places. Esc cancels.",
  sliders: {
    across: (name: string) => `Move the ${name} left or right`,
    depth: (name: string) => `Move the ${name} back or forward`,
  },
  /** Row by row, from the back. */
  // biome-ignore format: a row of the habitat on each line
  places: [
    "at the back on the left", "at the back", "at the back on the right",
    "on the left", "in the middle", "on the right",
    "at the front on the left", "at the front", "at the front on the right",
  ],
  isBuilt: (name: string, place: string) => `You have built the ${name} ${place}.`,
  isMoved: (name: string, place: string) => `You have put the ${name} ${place}.`,

  earned: (count: number) => `You have earned ${coins(count)}.`,
  earnedByPlay: "Coins build your zoo. They are never sold, and all of these earn them:",
  sources: {
    star: "New stars in Journey, and trails",
    balloon: "New balloons in Journey, and trails",
    gold: "Daily medals",
    classic: "Classic, Arcade and Endless",
    jungle: "Wins at Jungle and Flip Jungle, puzzles and lessons",
    letter: "Games with friends, win or lose",
  },
  owed: (count: number) =>
    `You spent the same coins on two devices, and all that you built stays. Your next ${coins(count)} will finish paying for it.`,
  stillOwed: (count: number) => `${coins(count)} to go for what you built on two devices`,
};
