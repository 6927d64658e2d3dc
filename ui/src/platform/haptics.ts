import { invoke } from "@tauri-apps/api/core";

// The plugin's commands are called directly: its npm package trails the crate, and Tauri refuses
// to build when their versions differ.
const impact = (style: string) => invoke("plugin:haptics|impact_feedback", { style });
const notification = (type: string) => invoke("plugin:haptics|notification_feedback", { type });

const FEEDBACK = {
  select: () => invoke("plugin:haptics|selection_feedback"),
  match: () => impact("light"),
  chain: () => impact("medium"),
  bigChain: () => impact("heavy"),
  special: () => notification("warning"),
  capture: () => impact("rigid"),
  win: () => notification("success"),
  refusal: () => notification("error"),
};

export type HapticKind = keyof typeof FEEDBACK;

/** Starts a vibration and returns at once. A failure is not worth disturbing play for. */
export function haptic(kind: HapticKind): void {
  FEEDBACK[kind]().catch(() => {});
}
