import { batch, computed, signal } from "@preact/signals";
import type { Language as Setting } from "../protocol";
import type { Catalogue } from "./en";
import type { HomeText } from "./en/home";
import { chooseLanguage, LANGUAGES } from "./languages";
import { locale } from "./numbers";

export { formatNumber, formatPercent } from "./numbers";

const inUse = signal(LANGUAGES.en);
/** The whole catalogue of the language in use, once a screen has needed it. */
const catalogue = signal<Catalogue | null>(null);
let chosen = { language: LANGUAGES.en, locale: "en" };

/** The tag of the language in use. */
export const language = computed((): string => inUse.value.tag);

/** The text of the language in use. A component that calls this redraws when it changes. */
export function t(): Catalogue {
  if (!catalogue.value) throw new Error("The catalogue has not loaded. Home must use homeText.");
  return catalogue.value;
}

/** The part of `t()` that is there from the start. Whatever Home can show uses only this. */
export function homeText(): HomeText {
  return inUse.value.home;
}

function applyChoice(whole: Catalogue | null): void {
  batch(() => {
    inUse.value = chosen.language;
    locale.value = chosen.locale;
    catalogue.value = whole;
  });
}

/** Loads the whole catalogue of the chosen language, and then changes to it. */
export async function loadCatalogue(): Promise<void> {
  const wanted = chosen;
  const whole = await wanted.language.load();
  return wanted === chosen ? applyChoice(whole) : loadCatalogue();
}

/** The old words stay until the new ones have loaded. Home alone has nothing to wait for. */
export async function setLanguage(setting: Setting): Promise<void> {
  chosen = chooseLanguage(setting, navigator.languages);
  return catalogue.peek() ? loadCatalogue() : applyChoice(null);
}
