import { computed, effect, type Signal, signal } from "@preact/signals";
import type { FileSaving, Site } from "../host";
import { readNote, writeNote } from "../notes";
import { downloadBackup, shareBackup } from "./backup";
import { isInAppAgent } from "./in-app";
import { isOutdated, keepForOffline } from "./offline";
import { writes } from "./store";
import { displaced } from "./tabs";
import { canShareFiles, download, shareFile } from "./text-files";
import { thinkerModule } from "./thinker-module";

/** About the moves of a first level or two, whichever game is played. */
const WRITES_WORTH_KEEPING = 20;
/** Home's own pictures come first. */
const PRECACHE_AFTER_MS = 1500;
const ADVISED = "menagerie-advised";
const WARNED = "menagerie-warned";

const hasProgress = computed(() => writes.value >= WRITES_WORTH_KEEPING);
const isAdvised = signal(false);
const isInstalled = signal(
  matchMedia("(display-mode: standalone), (display-mode: fullscreen)").matches,
);
const isWarned = signal(false);
const isOnIosHomeScreen = "standalone" in navigator && navigator.standalone === true;
const isInApp = !isOnIosHomeScreen && !isInstalled.peek() && isInAppAgent(navigator.userAgent);
const canDownload = !isInApp && !(isOnIosHomeScreen && canShareFiles());
const install = signal<(() => void) | null>(null);

/** The note is read only when it matters, since the first read blocks the page. */
function isUntold(isToldToday: Signal<boolean>, note: string): boolean {
  return !isToldToday.value && readNote(note) !== "yes";
}

addEventListener("beforeinstallprompt", (event) => {
  install.value = () => {
    install.value = null;
    void (event as Event & { prompt(): Promise<unknown> }).prompt();
  };
});
addEventListener("appinstalled", () => {
  isInstalled.value = true;
});

export const site: Site = {
  displaced,
  isOutdated,
  install,
  isIos: "standalone" in navigator && navigator.maxTouchPoints > 0,
  needsAdvice: computed(
    () => hasProgress.value && !isInstalled.value && isUntold(isAdvised, ADVISED),
  ),
  isInApp,
  needsWarning: computed(() => isInApp && isUntold(isWarned, WARNED)),
  downloadBackup: canDownload ? downloadBackup : null,
  shareBackup: canShareFiles() ? shareBackup : null,
  noteAdvised() {
    isWarned.value = true;
    writeNote(WARNED, "yes");
    // An early warning is given again once there is progress to lose.
    if (!hasProgress.peek()) return;
    isAdvised.value = true;
    writeNote(ADVISED, "yes");
  },
};

export async function saveTextFile(name: string, text: string): Promise<FileSaving> {
  if (!canDownload) return canShareFiles() ? shareFile(name, text) : "notShared";
  download(`${name}.txt`, "text/plain", text);
  return "downloading";
}

async function downloadPicture(picture: File): Promise<FileSaving> {
  download(picture.name, picture.type, picture);
  return "downloading";
}

export const savePicture = canDownload ? downloadPicture : null;

/** Fetches what Home did not need, and asks the browser to keep the site's files and saves. */
export function settleIn(): void {
  setTimeout(() => {
    // If either fails the game still plays, for as long as it has the network.
    thinkerModule()
      .finally(keepForOffline)
      .catch(() => {});
  }, PRECACHE_AFTER_MS);
  // Firefox puts the question to the player, so it waits until there is something to keep.
  effect(() => {
    if (hasProgress.value) navigator.storage?.persist?.().catch(() => {});
  });
}
