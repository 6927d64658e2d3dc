import { t } from "../../i18n";
import type { Animal, JungleView } from "../../protocol";
import { settings } from "../../state/overview";

/** What the computer says about the last move, if anything, and if the player wants to hear it. */
export function sayRemark({ remark, opponent, captured }: JungleView): string | null {
  if (!remark || !opponent || settings.value.quietOpponents) return null;
  const { personal, common, quoted } = t().remarks;
  const { fact, animal, other } = remark;
  if (fact === "greeting" || fact === "won" || fact === "beaten")
    return quoted(personal[opponent.level][fact]);
  const nameOf = (animal: Animal | null): string => (animal ? t().jungle.animals[animal] : "");
  const sayings = common[fact](nameOf(animal), nameOf(other));
  // Not at random, so that the words stay the same while they are shown.
  return quoted(sayings[captured.length % sayings.length] ?? "");
}
