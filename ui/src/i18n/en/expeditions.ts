import { formatNumber, formatPercent } from "../numbers";

/** Trails took their place. One may still be half played, in the history, or in a challenge. */
export const expeditions = {
  numbered: (number: number) => `Expedition ${formatNumber(number)}`,
  practice: (number: number) => `Expedition ${formatNumber(number)} practice`,
  chance: (percent: number) =>
    `A simulated casual player wins ${formatPercent(percent)} of its tries here.`,
  won: "Expeditions won",
};
