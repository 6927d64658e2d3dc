import type { Sharing, Speech } from "../host";
import { applyInsets } from "../insets";

/** What AndroidBridge.kt offers. It calls back with events, whose names start with "android". */
type AndroidBridge = {
  /** The JSON of an `Insets`. */
  insets(): string;
  interceptBack(intercept: boolean): void;
  /** The JSON of the offline `Voice`s. The first call starts the speech engine. */
  voices(): string;
  speak(text: string, voiceId: string): void;
  isSpeaking(): boolean;
  stopSpeaking(): void;
  share(text: string): void;
  /** False if the file could not be written. */
  sharePicture(name: string, base64: string): boolean;
  /** The text on the clipboard, if any. */
  paste(): string;
};

declare global {
  interface Window {
    androidBridge?: AndroidBridge;
  }
}

let backHandler: (() => void) | null = null;
const onBack = () => backHandler?.();

export function setBackHandler(handler: (() => void) | null): void {
  backHandler = handler;
  window.addEventListener("androidback", onBack);
  window.androidBridge?.interceptBack(handler !== null);
}

/** Android's WebView before 140 reports zero through `env()`, so the activity measures them too. */
export function watchInsets(): void {
  const apply = () => applyInsets(JSON.parse(window.androidBridge?.insets() ?? "{}"));
  apply();
  window.addEventListener("androidinsets", apply);
}

/** Android does not say whether the player went on to send it. */
export async function androidShareText(text: string): Promise<Sharing> {
  window.androidBridge?.share(text);
  return undefined;
}

export async function androidSharePicture(picture: File): Promise<Sharing> {
  const bytes = new Uint8Array(await picture.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return window.androidBridge?.sharePicture(picture.name, base64) ? undefined : "notShared";
}

export async function androidPasteText(): Promise<string> {
  return window.androidBridge?.paste() ?? "";
}

let onSpoken: (() => void) | undefined;

/** The event may be about an earlier text, so the bridge is asked about the latest. */
function checkSpoken(): void {
  if (!window.androidBridge?.isSpeaking()) onSpoken?.();
}

export const androidSpeech: Speech = {
  watchVoices(onChange) {
    const report = () => onChange(JSON.parse(window.androidBridge?.voices() ?? "[]"));
    window.addEventListener("androidvoices", report);
    report();
  },
  speak(text, { id }, onEnd) {
    onSpoken = onEnd;
    window.addEventListener("androidspoken", checkSpoken);
    window.androidBridge?.speak(text, id);
  },
  stop: () => window.androidBridge?.stopSpeaking(),
};
