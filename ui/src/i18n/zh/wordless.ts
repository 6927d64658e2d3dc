import type { Catalogue } from "../en";

export const wordless: Catalogue["wordless"] = {
  sayAgain: "再说一遍",
  nameAndFact: (name, fact) => `${name}。${fact}`,
};
