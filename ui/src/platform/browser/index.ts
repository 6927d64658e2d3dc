// A browser as the host. `docs/dev/web.md` tells how the parts fit.
import { effect } from "@preact/signals";
import { webPasteText } from "../clipboard";
import type { Host, Lifecycle } from "../host";
import { watchBrowserInsets } from "../insets";
import { watchPage } from "../lifecycle";
import { VIBRATION_MS } from "../vibration";
import { webSharePicture, webShareText } from "../web-share";
import { webSpeech } from "../web-speech";
import { setBackHandler, setFragment } from "./back";
import { pickBackup } from "./backup";
import { fileUrl } from "./files";
import { linkAddress, watchLinks } from "./links";
import { prepareToThink, send } from "./requests";
import { savePicture, saveTextFile, settleIn, site } from "./site";
import { displaced } from "./tabs";
import { pickTextFile } from "./text-files";

export const host: Host = {
  send,
  prepareToThink,
  exportBackup: null,
  pickBackup,
  saveTextFile,
  pickTextFile,
  linkAddress,
  watchLinks,
  shareText: webShareText,
  sharePicture: webSharePicture,
  savePicture,
  pasteText: webPasteText,
  fileUrl,
  haptic(kind) {
    // Chrome logs an error for a vibration before the first touch.
    if (navigator.userActivation?.hasBeenActive ?? true) navigator.vibrate?.(VIBRATION_MS[kind]);
  },
  speech: webSpeech,
  setBackHandler,
  setFragment,
  watchInsets: watchBrowserInsets,
  watchLifecycle,
  site,
};

/** A tab that has given way to another stays suspended: silent, and thinking about nothing. */
function watchLifecycle(lifecycle: Lifecycle): void {
  const { suspend } = watchPage({
    suspend: lifecycle.suspend,
    resume: () => displaced.peek() || lifecycle.resume(),
  });
  effect(() => {
    if (displaced.value) suspend();
  });
  settleIn();
}
