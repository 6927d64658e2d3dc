import type { Language as Setting } from "../protocol";
import type { Catalogue } from "./en";
import { home as en, type HomeText } from "./en/home.ts";
import { home as zh } from "./zh/home.ts";
import { home as zhHant } from "./zh/home.ts?traditional";

export interface Language {
  /** Its BCP 47 tag. */
  tag: string;
  /** What it calls itself, so that anyone can find their own. */
  name: string;
  /** Every language has these in the main bundle, so that a launch never waits for words. */
  home: HomeText;
  load(): Promise<Catalogue>;
}

/** Every language, under the name that the setting has for it. */
export const LANGUAGES: Record<Exclude<Setting, "system">, Language> = {
  en: {
    tag: "en",
    name: "English",
    home: en,
    load: async () => (await import("./en/index.ts")).en,
  },
  zh: {
    tag: "zh-Hans",
    name: "简体中文",
    home: zh,
    load: async () => (await import("./zh/index.ts")).zh,
  },
  "zh-Hant": {
    tag: "zh-Hant",
    name: "繁體中文",
    home: zhHant,
    load: async () => (await import("./zh/index.ts?traditional")).zh,
  },
};

/** Linux may report a tag such as `en-US@posix` or `C`, which `Intl` refuses. */
function parse(tag: string): Intl.Locale[] {
  try {
    return [new Intl.Locale(tag.replace(/[@.].*/, ""))];
  } catch {
    return [];
  }
}

/** `Intl` knows which script a region writes in, so that zh-TW and zh-HK are Traditional. */
function isVariantOf({ tag }: Language, locale: Intl.Locale): boolean {
  const [ours, theirs] = [new Intl.Locale(tag).maximize(), locale.maximize()];
  return ours.language === theirs.language && ours.script === theirs.script;
}

/**
 * The language chosen, or else the first of the system's that we speak. The locale is the system's
 * variant of it, such as en-GB, which knows the player's order of day and month.
 */
export function chooseLanguage(
  setting: Setting,
  systemTags: readonly string[],
): { language: Language; locale: string } {
  const system = systemTags.flatMap(parse);
  const spoken = system.flatMap((locale) =>
    Object.values(LANGUAGES).filter((language) => isVariantOf(language, locale)),
  );
  const language = setting === "system" ? (spoken[0] ?? LANGUAGES.en) : LANGUAGES[setting];
  const variant = system.find((locale) => isVariantOf(language, locale));
  return { language, locale: variant?.baseName ?? language.tag };
}
