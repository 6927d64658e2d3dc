import {
  impactFeedback,
  notificationFeedback,
  selectionFeedback,
} from "@tauri-apps/plugin-haptics";

const FEEDBACK = {
  select: () => selectionFeedback(),
  match: () => impactFeedback("light"),
  chain: () => impactFeedback("medium"),
  bigChain: () => impactFeedback("heavy"),
  special: () => notificationFeedback("warning"),
  capture: () => impactFeedback("rigid"),
  win: () => notificationFeedback("success"),
  refusal: () => notificationFeedback("error"),
};

export type HapticKind = keyof typeof FEEDBACK;

/** Starts a vibration and returns at once. A failure is not worth disturbing play for. */
export function haptic(kind: HapticKind): void {
  FEEDBACK[kind]().catch(() => {});
}
