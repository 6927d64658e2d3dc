// In WebKitGTK, Orca 43 reads no live region, and says nothing when a heading or a grid's cell takes
// the focus. It does read a button. So for a player on the keyboard, the focus passes on to an
// unseen button inside that element, whose name is whatever is to be said.

import { focusedControl, keepNamesFresh, tellOn } from "./orca-controls";

const UNREAD = 'h1, h2, [role="gridcell"]';
/** A result card's score has counted up to its value by now. */
const COUNTING_MS = 1000;

/** Chromium also calls itself AppleWebKit, but always version 537. */
export const isWebKitGtk = (): boolean => /Linux.*AppleWebKit\/6/.test(navigator.userAgent);

export function speakThroughFocus(): void {
  /** Each new focus cuts Orca short, so all that was announced since the last key is said again. */
  let announced: string[] = [];
  let leaving = false;
  keepNamesFresh();

  document.addEventListener("focusin", ({ target }) => {
    const element = target as HTMLElement;
    if (leaving || !element.matches(UNREAD) || !element.matches(":focus-visible")) return;
    const dialog = element.closest("dialog");
    if (!dialog)
      return say(element, element.getAttribute("aria-label") ?? element.textContent ?? "");
    // A dialog is read whole, from outside the heading that names it.
    window.setTimeout(
      // biome-ignore lint/performance/useDomNodeTextContent: textContent would run the lines together
      () => element.matches(":focus") && say(dialog, dialog.innerText),
      dialog.querySelector(".counter") ? COUNTING_MS : 0,
    );
  });

  document.addEventListener(
    "keydown",
    ({ code }) => {
      announced = [];
      // Tab has to start from the element, or Shift+Tab would land on it and be passed on again.
      leaving = true;
      if (code === "Tab") speaker()?.closest<HTMLElement>(UNREAD)?.focus({ preventScroll: true });
      leaving = false;
    },
    true,
  );

  new MutationObserver((changes) => {
    const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
    if (added.length === 0) return;
    announced.push(...added.map(({ textContent }) => (textContent ?? "").replace(/[.。]$/, "")));
    const [element, control] = [speaker(), focusedControl()];
    if (control) tellOn(control, announced.join(". "));
    else if (element && !element.closest("dialog")) say(element, announced.join(". "));
  }).observe(document.querySelector('[role="log"]') as Element, { childList: true });
}

/** The element whose unseen button has the focus. */
function speaker(): HTMLElement | null {
  return document.querySelector<HTMLElement>(".voice:focus")?.parentElement ?? null;
}

function say(element: HTMLElement, text: string): void {
  const voice = document.createElement("span");
  voice.className = "voice";
  voice.tabIndex = -1;
  voice.setAttribute("role", "button");
  voice.setAttribute("aria-label", text);
  // One that is behind a dialog stays, since the dialog gives the focus back to it.
  const earlier = (element.closest("dialog") ?? document).querySelectorAll(".voice");
  element.prepend(voice);
  voice.focus({ preventScroll: true });
  for (const spent of earlier) spent.remove();
}
