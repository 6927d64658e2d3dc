/** What is said to a little one, beside the hand and the pictures. */
export const wordless = {
  sayAgain: "Say it again",
  nameAndFact: (name: string, fact: string) => `The ${name}. ${fact}`,
};
