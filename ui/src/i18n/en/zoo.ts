import { counted } from "../numbers";
import { facts } from "./animal-facts";
import { home } from "./home";

export const zoo = {
  ...home.zoo,
  facts,
  habitats: "Habitats",
  visit: "Visit the zoo",
  unmet: "not yet free",
  beatBoss: "Beat the boss",
  tapOne: "Tap an animal to meet it.",
  noneYet: "Tap a shadow to see what frees it.",

  isFree: (name: string) => `The ${name} is free!`,
  welcome: "Welcome to your zoo!",
  welcomed: (count: number) => `Your games have freed ${counted(count, "new animal")}.`,
  meet: "Meet them",
  hello: "Say hello",

  takeAlong: "Take along",
  leaveHere: "Leave here",
  withYou: (name: string) => `The ${name} now goes with you.`,
  staysHere: (name: string) => `The ${name} stays here, and the lion goes with you.`,
  companion: "your companion",

  regionDone: (region: string) => `${region} complete!`,
  regionCrossed: (region: string) => `${region} crossed!`,
  onTo: (region: string) => `On to ${region}`,
  celebrate: (region: string) => `Celebrate ${region}`,
  toSummit: "To the summit",
  ending: (won: number, levels: number) =>
    `You have ${won === levels ? "climbed all" : `won ${won} of the`} ${levels} levels, and your animals have come to cheer. Thank you for playing!`,
  freed: "Animals freed",
};
