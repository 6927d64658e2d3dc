import { useLayoutEffect, useRef } from "preact/hooks";
import { keyOf } from "../life/fixtures";
import type { Held } from "./use-placing";

/** The card takes the focus with it as it closes, so the focus goes back to where placing began. */
export function useFocusAfterPlacing(held: Held | null): void {
  const last = useRef(held);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = held;
    if (held || !before || before.why === "dragged") return;
    const origin =
      before.why === "new" ? ".build-button button" : `[data-piece="${keyOf(before.piece)}"]`;
    // A habitat that has just been filled has no Build button.
    const target = document.querySelector(origin) ?? document.querySelector(".zoo h1");
    (target as HTMLElement | null)?.focus({ preventScroll: true });
  }, [held]);
}
