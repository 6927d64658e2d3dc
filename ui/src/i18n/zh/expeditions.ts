import type { Catalogue } from "../en";
import { formatNumber } from "../numbers";

export const expeditions: Catalogue["expeditions"] = {
  numbered: (number) => `远征第 ${formatNumber(number)} 站`,
  practice: (number) => `远征第 ${formatNumber(number)} 站练习`,
  won: "完成的远征",
};
