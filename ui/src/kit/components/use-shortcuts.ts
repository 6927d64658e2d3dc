import { useLayoutEffect } from "preact/hooks";
import { shortcutOf } from "../../state/keys";

/** Hears keys, by their `keyName`, wherever the focus is. */
export function useShortcuts(shortcuts: Record<string, (event: KeyboardEvent) => void>): void {
  // Not after the paint, when a quick second key would find what the last render knew.
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => shortcuts[shortcutOf(event)]?.(event);
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}

/** For a screen's shortcut, which does nothing while a dialog lies over the screen. */
export function unlessCovered(act: (event: KeyboardEvent) => void): (event: KeyboardEvent) => void {
  return (event) => document.querySelector("dialog") || act(event);
}
