// Everything the UI asks of the device. No other module imports Tauri.

export { copyText } from "./clipboard";
export { exportBackup, pickBackup, send } from "./commands";
export { type HapticKind, haptic } from "./haptics";
export { watchLifecycle } from "./lifecycle";
export { setBackHandler, watchInsets } from "./system-ui";
