import { computed } from "@preact/signals";
import { language } from "../../../i18n";
import type { Animal, PieceFaces } from "../../../protocol";
import { isLittleOne, settings } from "../../../state/overview";

const SIMPLIFIED: Record<Animal, string> = {
  rat: "鼠",
  cat: "猫",
  dog: "狗",
  wolf: "狼",
  leopard: "豹",
  tiger: "虎",
  lion: "狮",
  elephant: "象",
};
const TRADITIONAL: Record<Animal, string> = { ...SIMPLIFIED, cat: "貓", lion: "獅" };

/** Until the player chooses, those who read Chinese get its characters too. */
export const pieceFaces = computed(
  (): PieceFaces =>
    settings.value.pieceFaces ??
    (language.value.startsWith("zh") && !isLittleOne.value ? "both" : "pictures"),
);

/** An animal's character, and the language that picks the font for it. */
export function characterOf(animal: Animal): { text: string; lang: string } {
  return language.value === "zh-Hant"
    ? { text: TRADITIONAL[animal], lang: "zh-Hant" }
    : { text: SIMPLIFIED[animal], lang: "zh-Hans" };
}
