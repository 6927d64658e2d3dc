// The Tauri app as the host. No other folder imports Tauri.
import { replaceFragment } from "../fragment";
import type { Host } from "../host";
import { webSpeech } from "../web-speech";
import { androidSpeech, setBackHandler, watchInsets } from "./android";
import { exportBackup, pickBackup, pickTextFile, saveTextFile, send } from "./commands";
import { haptic } from "./haptics";
import { watchLifecycle } from "./lifecycle";

export const host: Host = {
  send,
  exportBackup,
  pickBackup,
  saveTextFile,
  pickTextFile,
  fileUrl: (path) => `/${path}`,
  haptic,
  // Android's web view has no `speechSynthesis`.
  speech: globalThis.window?.androidBridge ? androidSpeech : webSpeech,
  setBackHandler,
  setFragment: replaceFragment,
  watchInsets,
  watchLifecycle,
  site: null,
};
