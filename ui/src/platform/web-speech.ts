import type { Speech } from "./host";

/** A child follows a voice better when it is a little slow. */
const RATE = 0.9;

/** Kept, since a browser may collect an utterance, and then never report its end. */
let utterance: SpeechSynthesisUtterance | undefined;

/** Any other voice would send the text to a server. Some web views have no speech at all. */
function offlineVoices(): SpeechSynthesisVoice[] {
  // A browser on Android calls every voice local, and leaves the choice to the system's engine. One
  // that poses as a desktop still writes its languages as Java does.
  if (navigator.userAgent.includes("Android")) return [];
  const voices = window.speechSynthesis?.getVoices() ?? [];
  return voices.filter(({ localService, lang }) => localService && !lang.includes("_"));
}

/** Safari on iOS stays silent until something has been said in answer to a touch. */
function unlock(): void {
  const [voice] = offlineVoices();
  if (!voice) return;
  window.removeEventListener("click", unlock, { capture: true });
  window.speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(""), { voice }));
}

/** Speech through `speechSynthesis`. */
export const webSpeech: Speech = {
  watchVoices(onChange) {
    const report = (): void =>
      onChange(
        offlineVoices().map((voice) => ({
          id: voice.voiceURI,
          language: voice.lang,
          isDefault: voice.default,
        })),
      );
    window.addEventListener("click", unlock, { capture: true });
    // Before iOS 16 it has no events.
    window.speechSynthesis?.addEventListener?.("voiceschanged", report);
    report();
  },
  speak(text, { id }, onEnd) {
    const voice = offlineVoices().find(({ voiceURI }) => voiceURI === id);
    // Given no voice, the browser would choose one, which may be on the network.
    if (!voice) return onEnd();
    utterance = new SpeechSynthesisUtterance(text);
    Object.assign(utterance, { voice, lang: voice.lang, rate: RATE, onend: onEnd, onerror: onEnd });
    window.speechSynthesis.cancel();
    window.speechSynthesis.speak(utterance);
  },
  stop: () => window.speechSynthesis?.cancel(),
};
