import { formatNumber } from "../numbers";

/** Trails took their place. One may still be half played, in the history, or in a challenge. */
export const expeditions = {
  numbered: (number: number) => `Expedition ${formatNumber(number)}`,
  practice: (number: number) => `Expedition ${formatNumber(number)} practice`,
  won: "Expeditions won",
};
