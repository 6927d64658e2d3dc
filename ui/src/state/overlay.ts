import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { visit } from "./navigation";

/** A dialog that must outlast the button that opened it. It closes when the screen is left. */
export const overlay = signal<VNode | null>(null);

export function closeOverlay(): void {
  overlay.value = null;
}

visit.subscribe(closeOverlay);
