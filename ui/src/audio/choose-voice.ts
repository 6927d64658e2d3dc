import type { Voice } from "../platform";

/** Systems differ in how they name a language or a region. */
const ALIASES: Record<string, string> = {
  eng: "en",
  zho: "zh",
  cmn: "zh",
  chn: "cn",
  twn: "tw",
  hkg: "hk",
  mac: "mo",
  usa: "us",
  gbr: "gb",
};

/** Apple's joke voices and its robotic ones, which come first in its list. */
const NOVELTIES =
  /eloquence|\b(albert|bad ?news|bahh|bells|boing|bubbles|cellos|deranged|good ?news|hysterical|jester|organ|princess|superstar|trinoids|whisper|wobble|zarvox)\b/i;

interface Tongue {
  /** Cantonese, "yue", is a language of its own here, since it sounds nothing like Mandarin. */
  language: string;
  region: string;
  /** Whether the tag goes on to name a dialect or a spelling, as "cmn-latn-pinyin" does. */
  isVariant: boolean;
}

function tongueOf(tag: string): Tongue {
  const [language = "", ...rest] = tag
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .map((part) => ALIASES[part] ?? part);
  const others = rest.filter((part) => !/^han[st]$/.test(part));
  const region = others.find((part) => part.length === 2) ?? (rest.includes("hant") ? "tw" : "");
  const isCantonese = language === "zh" && others.some((part) => /^(yue|hk|mo)$/.test(part));
  return { language: isCantonese ? "yue" : language, region, isVariant: others.length > 1 };
}

/** The best voice for text in a locale, such as "en-GB" or "zh-Hant", if any can read it. */
export function chooseVoice(voices: Voice[], locale: string): Voice | undefined {
  const wanted = tongueOf(locale);
  const region = wanted.region || (wanted.language === "zh" ? "cn" : "us");
  // Hong Kong's own tongue comes first there, and Mandarin can read the same text.
  const languages = wanted.language === "yue" ? ["yue", "zh"] : [wanted.language];

  /** Each fault outweighs all of those after it. */
  function faultsOf(voice: Voice): number {
    const tongue = tongueOf(voice.language);
    return [
      tongue.language !== wanted.language,
      NOVELTIES.test(voice.id),
      tongue.isVariant,
      tongue.region !== region,
      !voice.isDefault,
    ].reduce((sum, fault) => 2 * sum + Number(fault), 0);
  }

  return voices
    .filter((voice) => languages.includes(tongueOf(voice.language).language))
    .sort((a, b) => faultsOf(a) - faultsOf(b))[0];
}
