import type { JungleLevel } from "../../protocol";

export const ladder = {
  characters: {
    rat: { name: "Rat", style: "Scurries about, and misses a lot." },
    cat: { name: "Cat", style: "Pounces first and thinks later." },
    dog: { name: "Dog", style: "Keen and friendly, but easy to trick." },
    wolf: { name: "Wolf", style: "Looks ahead, and picks off strays." },
    leopard: { name: "Leopard", style: "Quick to spot a careless move." },
    tiger: { name: "Tiger", style: "Patient, and seldom slips." },
    lion: { name: "Lion", style: "Sees far, and forgives little." },
    elephant: { name: "Elephant", style: "The strongest of all. Good luck." },
    parrot: { name: "Parrot", style: "Copies your skill, and never eases off." },
  } satisfies Record<JungleLevel, { name: string; style: string }>,
  parrot: {
    tag: "Plays at your strength",
    learning: "It gets to know you from games with no hint and no undo.",
    atItsBest: "It can play no better than the Elephant.",
  },
  the: (name: string) => `The ${name}`,
  play: (name: string) => `Play the ${name}`,
  resume: "Continue",
  styleOf: ({ name, style }: { name: string; style: string }) => `${name}: ${style}`,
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
};
