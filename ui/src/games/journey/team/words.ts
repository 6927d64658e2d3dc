// A teammate, in words.
import { t } from "../../../i18n";
import { tileName } from "../../shared/match3/speech";
import type { TeammateCard } from "./types";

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

/** All that a badge and its demo show, for a screen reader. */
export function describeTeammate(card: TeammateCard): string {
  return `${teammateLabel(card)}. ${t().sentences([powerSentence(card), chargeSentence(card)])}`;
}
