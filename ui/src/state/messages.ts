import { signal } from "@preact/signals";

/** The id tells two messages with the same text apart, so that both are shown and spoken. */
export interface Message {
  id: number;
  text: string;
}

const TOAST_MS = 3000;
const SPOKEN_KEPT = 3;

export const toast = signal<Message | null>(null);
export const spoken = signal<Message[]>([]);

let lastId = 0;
let toastTimer: number | undefined;

/** Tells a screen reader. */
export function announce(text: string): void {
  spoken.value = [...spoken.value, { id: ++lastId, text }].slice(-SPOKEN_KEPT);
}

/** Tells everyone, for a moment. */
export function showToast(text: string): void {
  announce(text);
  toast.value = { id: lastId, text };
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => {
    toast.value = null;
  }, TOAST_MS);
}
