import { home } from "./home";

export const ladder = {
  ...home.ladder,
  the: (name: string) => `The ${name}`,
  play: (name: string) => `Play the ${name}`,
  resume: "Continue",
  replaceWarning: (name: string) => `Your unfinished game with the ${name} will be thrown away.`,
  beaten: "beaten",
  crowned: "crown won",
  crownRule: "Win with no hint and no undo to take the crown.",
  crownAtStake: "You are playing for the crown",
  forfeitTitle: "Give up the crown?",
  forfeits: {
    hint: "After a hint you can still win this game, but not the crown.",
    undo: "After an undo you can still win this game, but not the crown.",
  },
  crownWon: (name: string) => `You have taken the ${name}'s crown!`,
  remarks: "Jungle opponents make remarks",
  rulesLine: "With pictures",
};
