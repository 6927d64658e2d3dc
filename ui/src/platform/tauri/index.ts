// The Tauri app as the host. No other folder imports Tauri.
import { webPasteText } from "../clipboard";
import { replaceFragment } from "../fragment";
import type { Host } from "../host";
import { webSharePicture, webShareText } from "../web-share";
import { webSpeech } from "../web-speech";
import {
  androidPasteText,
  androidSharePicture,
  androidShareText,
  androidSpeech,
  setBackHandler,
  watchInsets,
} from "./android";
import {
  exportBackup,
  pickBackup,
  pickTextFile,
  savePicture,
  saveTextFile,
  send,
} from "./commands";
import { haptic } from "./haptics";
import { watchLifecycle } from "./lifecycle";
import { watchLinks } from "./links";

/** Android's web view has no `speechSynthesis` or share sheet, and may not read the clipboard. */
const isAndroid = Boolean(globalThis.window?.androidBridge);
/** An iPad calls itself a Mac. On Windows and Linux a link is copied, and pasted by keyboard. */
const isApple = /iPhone|iPad|Macintosh/.test(globalThis.navigator?.userAgent ?? "");

export const host: Host = {
  send,
  // The thread that thinks is always there.
  prepareToThink: () => {},
  exportBackup,
  pickBackup,
  saveTextFile,
  pickTextFile,
  linkAddress: () => SITE_ADDRESS,
  watchLinks,
  shareText: isAndroid ? androidShareText : isApple ? webShareText : null,
  sharePicture: isAndroid ? androidSharePicture : isApple ? webSharePicture : null,
  savePicture,
  pasteText: isAndroid ? androidPasteText : isApple ? webPasteText : null,
  fileUrl: (path) => `/${path}`,
  haptic,
  speech: isAndroid ? androidSpeech : webSpeech,
  setBackHandler,
  setFragment: replaceFragment,
  watchInsets,
  watchLifecycle,
  site: null,
};
