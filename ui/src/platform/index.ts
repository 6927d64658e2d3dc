// Everything the UI asks of the device. `#host` is `tauri/` or `browser/`, as package.json says.
import { host } from "#host";

export { copyText } from "./clipboard";
export { reloadAt } from "./fragment";
export type { FileSaving, HapticKind, Site, Voice } from "./host";
export { readNote, writeNote } from "./notes";

export const {
  send,
  prepareToThink,
  exportBackup,
  pickBackup,
  saveTextFile,
  pickTextFile,
  linkAddress,
  watchLinks,
  shareText,
  sharePicture,
  savePicture,
  pasteText,
  fileUrl,
  haptic,
  speech,
  setBackHandler,
  setFragment,
  watchInsets,
  watchLifecycle,
  site,
} = host;
