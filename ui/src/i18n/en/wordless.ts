/** What is said to a little one, beside the hand and the pictures. */
export const wordless = {
  sayAgain: "Say it again",
  nameAndFact: (name: string, fact: string) => `The ${name}. ${fact}`,
  flip: {
    goal: "Take all the other side's animals to win.",
    flip: "You can turn this tile over.",
    step: (animal: string) => `Your ${animal} can step here.`,
    trade: "These two are equal, so both would leave.",
    took: (animal: string, prey: string) => `The ${animal} took the ${prey}.`,
    bothLeft: "They were equal, so both left.",
  },
};
