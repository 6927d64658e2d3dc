import { formatNumber, formatPercent } from "../numbers";
import { home } from "./home";

export const expeditions = {
  ...home.expeditions,
  practice: (number: number) => `Expedition ${formatNumber(number)} practice`,
  scouting: "Making a new level, and playing it to check that it's fair…",
  chance: (percent: number) =>
    `A simulated casual player wins ${formatPercent(percent)} of its tries here.`,
  next: "Onward",
  won: "Expeditions won",
};
