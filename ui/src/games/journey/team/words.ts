// A teammate, in words.
import { t } from "../../../i18n";
import type { JourneyView, TeammateCard } from "../../../protocol";
import type { Rule } from "../../shared/match3/rule-list";
import { tileName } from "../../shared/match3/speech";

/** "Clears a whole row." */
export function powerSentence({ power, size }: TeammateCard): string {
  return t().powers.each[power].does(size);
}

/** "Charges with 12 whales." */
export function chargeSentence({ cost, colour }: TeammateCard): string {
  return t().powers.chargesWith(cost, tileName({ kind: "colour", colour }));
}

/** "elephant, Spray, strength 2" */
export function teammateLabel({ animal, power, strength }: TeammateCard): string {
  const words = t().powers;
  return t().cellLabel([t().zoo.names[animal], words.each[power].name, words.strength(strength)]);
}

/** A level's twist and each of its powers, for the card of rules. */
export function teamRules({ team, twist }: JourneyView): Rule[] {
  const words = t().powers;
  const powers = team.map(
    (member): Rule => [
      { picture: `zoo-${member.animal}` },
      t().sentences([powerSentence(member), chargeSentence(member)]),
    ],
  );
  const twists: Rule[] = twist ? [[{ picture: "twist" }, words.twists[twist].does]] : [];
  if (twist === "nap" || team.length === 0) return twists;
  return [...twists, [{ picture: "sparkles" }, words.howTo], ...powers];
}
