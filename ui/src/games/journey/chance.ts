// A level's chance, in the same words wherever it is told.
import { t } from "../../i18n";
import type { Measure } from "../../protocol";

/** "A fair fight: about 6 wins in 10 tries." */
export function describeChance({ chance, games }: Pick<Measure, "chance" | "games">): string {
  const { grades, graded, nearlyAll, about, under } = t().chance;
  switch (chance.kind) {
    case "noneWon":
      return graded(grades.slim, under(games));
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

/** The same for a chance that comes as a whole percentage. */
export function describePercent(percent: number): string {
  return describeChance({ chance: rounded(percent), games: 100 });
}

function rounded(percent: number): Measure["chance"] {
  if (percent === 0) return { kind: "noneWon" };
  if (percent < 7) return { kind: "oneIn", tries: 10 * Math.round(10 / percent) };
  return percent < 95 ? { kind: "inTen", wins: Math.round(percent / 10) } : { kind: "nearlyAll" };
}
