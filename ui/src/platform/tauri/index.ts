// The Tauri app as the host. No other folder imports Tauri.
import { replaceFragment } from "../fragment";
import type { Host } from "../host";
import { setBackHandler, watchInsets } from "./android";
import { exportBackup, pickBackup, send } from "./commands";
import { haptic } from "./haptics";
import { watchLifecycle } from "./lifecycle";

export const host: Host = {
  send,
  exportBackup,
  pickBackup,
  fileUrl: (path) => `/${path}`,
  haptic,
  setBackHandler,
  setFragment: replaceFragment,
  watchInsets,
  watchLifecycle,
  site: null,
};
