// Which voice reads to a little one, and that no text can reach a voice on the network.
import { afterEach, describe, expect, test, vi } from "vitest";
import { chooseVoice } from "../../ui/src/audio/choose-voice";
import { webSpeech } from "../../ui/src/platform/web-speech";

afterEach(() => vi.unstubAllGlobals());

test.each([
  ["en-GB", "en-US en-GB fr-FR", "en-GB"],
  ["en", "en-IN en-US", "en-US"],
  ["en-NZ", "fr-FR eng_GBR", "eng_GBR"],
  ["en", "zh-CN fr-FR", undefined],
  ["zh-Hans", "zh-HK zh-TW zh-CN", "zh-CN"],
  ["zh-Hans", "zh-HK zh-TW", "zh-TW"],
  ["zh-Hant", "zh-HK zh-CN zh_TW_#Hant", "zh_TW_#Hant"],
  ["zh-Hant", "zh-HK zh-CN", "zh-CN"],
  ["zh-TW", "zh-HK yue yue-HK zh-yue zho_HKG zh_HK_#Hant zh-MO wuu-CN en-US", undefined],
  ["zh-CN", "cmn-latn-pinyin cmn", "cmn"],
  ["zh-CN", "zh-CN-u-sd-cnsc zh-CN", "zh-CN"],
  ["zh-HK", "zh-TW zh-HK", "zh-HK"],
  ["zh-Hant-MO", "zh-CN yue-HK", "yue-HK"],
  ["zh-HK", "en-GB zh-TW", "zh-TW"],
])("text in %s, given %s, is read in %s", (locale, languages, chosen) => {
  const voices = languages.split(" ").map((language) => ({ id: "", language, isDefault: false }));
  expect(chooseVoice(voices, locale)?.language).toBe(chosen);
});

test("the system's choice comes first, and a joke voice last", () => {
  const voice = (id, isDefault = false) => ({ id, language: "en-US", isDefault });
  expect(chooseVoice([voice("Albert"), voice("Bad News"), voice("Samantha")], "en").id).toBe(
    "Samantha",
  );
  expect(chooseVoice([voice("Samantha"), voice("Alex", true)], "en").id).toBe("Alex");
});

describe("speechSynthesis", () => {
  const LOCAL = { voiceURI: "local", lang: "en-US", localService: true, default: false };
  const NETWORK = { voiceURI: "network", lang: "en-US", localService: false, default: true };

  function browserWith(voices, userAgent = "Safari") {
    const synthesis = Object.assign(new EventTarget(), {
      getVoices: () => voices,
      speak: vi.fn(),
      cancel: vi.fn(),
    });
    vi.stubGlobal("window", Object.assign(new EventTarget(), { speechSynthesis: synthesis }));
    vi.stubGlobal("navigator", { userAgent });
    vi.stubGlobal("SpeechSynthesisUtterance", class {});
    const reported = [];
    webSpeech.watchVoices((found) => reported.push(found.map(({ id }) => id)));
    return { synthesis, reported };
  }

  test("offers only local voices, also when they come late", () => {
    const voices = [NETWORK];
    const { synthesis, reported } = browserWith(voices);
    voices.push(LOCAL);
    synthesis.dispatchEvent(new Event("voiceschanged"));
    expect(reported).toEqual([[], ["local"]]);

    webSpeech.speak("Hello", { id: "local" }, () => {});
    expect(synthesis.speak.mock.calls[0][0].voice).toBe(LOCAL);
  });

  test.each(["network", "gone"])("never speaks in a %s voice, or in the default", (id) => {
    const { synthesis } = browserWith([NETWORK, LOCAL]);
    const onEnd = vi.fn();
    webSpeech.speak("Hello", { id }, onEnd);
    expect(synthesis.speak).not.toHaveBeenCalled();
    expect(onEnd).toHaveBeenCalledOnce();
  });

  test("is unlocked by the first touch that finds a local voice", () => {
    const voices = [NETWORK];
    const { synthesis } = browserWith(voices);
    window.dispatchEvent(new Event("click"));
    voices.push(LOCAL);
    for (const _ of [1, 2]) window.dispatchEvent(new Event("click"));
    expect(synthesis.speak.mock.calls.map(([{ voice }]) => voice)).toEqual([LOCAL]);
  });

  test("has no voice on Android, where a browser cannot tell which are offline", () => {
    expect(browserWith([LOCAL], "Linux; Android 14").reported).toEqual([[]]);
    expect(browserWith([{ ...LOCAL, lang: "en_US" }], "X11; Linux").reported).toEqual([[]]);
  });

  test("may be missing", () => {
    vi.stubGlobal("window", new EventTarget());
    vi.stubGlobal("navigator", { userAgent: "Safari" });
    const onChange = vi.fn();
    webSpeech.watchVoices(onChange);
    webSpeech.stop();
    expect(onChange).toHaveBeenCalledWith([]);
  });
});
