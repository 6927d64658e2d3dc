// A level's chance, in the same words wherever it is told.
import { t } from "../../i18n";
import type { Chance } from "../../protocol";

/** "A fair fight: about 6 wins in 10 tries." */
export function describeChance(chance: Chance): string {
  const { grades, graded, nearlyAll, about, under } = t().chance;
  switch (chance.kind) {
    case "noneWon":
      return graded(grades.slim, under(chance.tries));
    case "oneIn":
      return graded(grades.slim, about(1, chance.tries));
    case "inTen": {
      const { wins } = chance;
      const grade = wins >= 8 ? "easy" : wins >= 5 ? "fair" : wins >= 2 ? "tough" : "slim";
      return graded(grades[grade], about(wins, 10));
    }
    case "nearlyAll":
      return graded(grades.easy, nearlyAll);
  }
}
