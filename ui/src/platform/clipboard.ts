/** Puts text on the clipboard, and tells whether that worked. Call it from a tap. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelecting(text);
  }
}

/** Null over plain HTTP, and in Firefox before 125. */
export const webPasteText: (() => Promise<string>) | null =
  "readText" in (globalThis.navigator?.clipboard ?? {})
    ? () => navigator.clipboard.readText().catch(() => "")
    : null;

/** For the web views that refuse the clipboard API. */
function copyBySelecting(text: string): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const field = document.createElement("textarea");
  field.className = "offstage";
  field.readOnly = true;
  field.value = text;
  // All that lies outside the top dialog is inert.
  const top = focused?.closest("dialog") ?? [...document.querySelectorAll("dialog")].pop();
  (top ?? document.body).append(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  // A browser may answer yes with nothing selected.
  const copied = document.activeElement === field && document.execCommand("copy");
  field.remove();
  focused?.focus();
  return copied;
}
