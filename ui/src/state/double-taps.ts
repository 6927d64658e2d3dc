/** The second tap of a double tap comes within this time and distance of the first. */
const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 40;

/**
 * The second half of a double tap would undo a toggle, press a button again, or press whatever has
 * taken its place. So the spot is covered for a moment, unless its button is meant to be repeated.
 */
export function catchDoubleTaps(): void {
  addEventListener("click", watchTarget, { capture: true });
}

function watchTarget({ target, detail, clientX, clientY }: MouseEvent): void {
  const byPointer = detail > 0;
  // In a text box, a double tap selects a word.
  if (!byPointer || (target as Element).matches(".tap-shield, textarea")) return;
  const control = (target as Element).closest("button, label, summary, dialog");
  if (!control) return;
  // Nothing outside an open dialog can lie over it.
  if (!control.matches("dialog, [data-repeats]"))
    cover(clientX, clientY, control.closest("dialog") ?? document.body);
  // The control may go a little later, and a dialog takes its shield along.
  const observer = new MutationObserver(() => {
    if (control.isConnected) return;
    observer.disconnect();
    cover(clientX, clientY, document.body);
  });
  observer.observe(document.body, { childList: true, subtree: true });
  setTimeout(() => observer.disconnect(), DOUBLE_TAP_MS);
}

function cover(x: number, y: number, parent: Element): void {
  const shield = document.createElement("div");
  shield.className = "tap-shield";
  Object.assign(shield.style, {
    position: "fixed",
    zIndex: 1000,
    cursor: "pointer",
    left: `${x - DOUBLE_TAP_PIXELS}px`,
    top: `${y - DOUBLE_TAP_PIXELS}px`,
    padding: `${DOUBLE_TAP_PIXELS}px`,
  });
  // The focus stays where the new screen put it.
  shield.addEventListener("mousedown", (event) => event.preventDefault());
  parent.append(shield);
  const removeSoon = (): number => window.setTimeout(() => shield.remove(), DOUBLE_TAP_MS);
  let removal = removeSoon();
  // A click goes to whatever is there when the finger lifts, so the shield outstays the finger.
  shield.addEventListener("pointerdown", ({ pointerId }) => {
    clearTimeout(removal);
    shield.setPointerCapture(pointerId);
  });
  shield.addEventListener("lostpointercapture", () => {
    removal = removeSoon();
  });
}
