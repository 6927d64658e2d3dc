// WebKitGTK never tells Orca that a name has changed, so Orca goes on reading a button's first one.
// A control that is taken out of the page and put back is new to Orca, and is read afresh.

const CONTROLS = 'button, [type="checkbox"], [type="radio"]';
const NEWS_ID = "orca-news";

/** The controls that may have changed since Orca met them. */
const stale = new WeakSet<Element>();

/** The control that the keyboard has led to. */
export function focusedControl(): HTMLElement | null {
  const control = document.querySelector<HTMLElement>(":focus-visible");
  return control?.matches(CONTROLS) ? control : null;
}

/** Has Orca read the focused control again, and then the news. It keeps the focus and its keys. */
export function tellOn(control: HTMLElement, news: string): void {
  forgetNews();
  const description = Object.assign(document.createElement("p"), { id: NEWS_ID, hidden: true });
  description.textContent = news;
  // Nothing outside an open dialog can be read.
  (control.closest("dialog") ?? document.body).append(description);
  control.setAttribute("aria-describedby", NEWS_ID);
  renew(control);
}

export function keepNamesFresh(): void {
  /** It is read again if the press renames it, as Copy becomes Copied. */
  let pressed: HTMLElement | null = null;

  const observer = new MutationObserver((changes) => {
    for (const { target } of changes) {
      const button = (target instanceof Element ? target : target.parentElement)?.closest("button");
      if (button) stale.add(button);
    }
    if (!pressed || pressed !== focusedControl() || !stale.has(pressed)) return;
    pressed = null;
    // After any news of the press, which WebKit loses if a control is renewed twice at once.
    setTimeout(renewIfStale);
  });

  // Watching the page costs time, which a player with only a mouse is spared.
  function watch(): void {
    for (const button of document.querySelectorAll("button")) stale.add(button);
    const changes = { childList: true, characterData: true, attributeFilter: ["aria-label"] };
    observer.observe(document.body, { subtree: true, ...changes });
  }

  function notePress(): void {
    pressed = focusedControl();
  }

  document.addEventListener("keydown", watch, { capture: true, once: true });
  document.addEventListener("click", notePress, true);
  document.addEventListener("focusin", () => {
    if (focusedControl()?.getAttribute("aria-describedby") !== NEWS_ID) forgetNews();
    renewIfStale();
  });
}

function renewIfStale(): void {
  const control = focusedControl();
  if (control && stale.has(control)) renew(control);
}

function renew(control: HTMLElement): void {
  stale.delete(control);
  control.parentNode?.insertBefore(control, control.nextSibling);
  control.focus({ preventScroll: true });
}

function forgetNews(): void {
  document.getElementById(NEWS_ID)?.remove();
  const control = document.querySelector(`[aria-describedby="${NEWS_ID}"]`);
  control?.removeAttribute("aria-describedby");
  if (control) stale.add(control);
}
