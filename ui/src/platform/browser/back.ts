// The browser's Back. While the app wants it, the page stands on a second entry in the history.
//
// After a Back the page goes forward to that entry again. Pushing a new one would not do: Chrome's
// Back button skips the entries of a page that pushes one without having been touched since.
//
// Only the second entry has a fragment, so the first is the address of Home. The one exception is
// a friend's link, which stays there while a family says who is playing.
import { addressWith, isLink, replaceFragment } from "../fragment";
import { displaced } from "./tabs";

const INSIDE = "inside";

let handler: (() => void) | null = null;
let onLink: ((text: string) => void) | null = null;
let fragment = "";
/** Whether the next entry in the history is known to be ours. */
let isInsideAhead = false;
/** Whether a step that this module began is still under way. */
let isStepping = false;

export function setBackHandler(next: (() => void) | null): void {
  handler = next;
  addEventListener("popstate", onStep);
  addEventListener("pagehide", onLeave);
  // One change of screen may set the handler several times.
  queueMicrotask(settle);
}

export function setFragment(next: string): void {
  fragment = next;
  // Without a handler there is only Home, or else `setBackHandler` is about to be called.
  if (handler || isLink(next)) queueMicrotask(settle);
}

/** Reports each link that is followed in this tab while it is open. */
export function watchFollowedLinks(listener: (text: string) => void): void {
  onLink = listener;
}

function canTakeLink(): boolean {
  // The same address adds no entry, so from the first one a step back would leave the site.
  const isSameEntry = handler === null && location.hash === `#${fragment}`;
  // A tab that has given way to another takes the game back by reloading.
  return isLink(location.hash) && !isSameEntry && !displaced.peek();
}

/** The browser has added an entry for the link. It is emptied and left, so no step finds it again. */
function takeLink(): void {
  const link = location.href;
  history.replaceState(INSIDE, "", addressWith(""));
  isStepping = true;
  history.back();
  onLink?.(link);
}

function onStep(): void {
  const byPlayer = !isStepping;
  if (byPlayer && history.state !== INSIDE && location.hash) {
    // The player has typed a fragment or followed a link. Only a friend's link needs no new start.
    if (canTakeLink()) takeLink();
    else location.reload();
    return;
  }
  isStepping = false;
  isInsideAhead = history.state !== INSIDE;
  if (byPlayer && isInsideAhead) handler?.();
  // A dialog that was told to close takes a moment to go.
  setTimeout(settle);
}

function onLeave(): void {
  isInsideAhead = false;
}

function settle(): void {
  const isInside = history.state === INSIDE;
  if (isStepping) return;
  replaceFragment(isInside || (handler === null && isLink(fragment)) ? fragment : "");
  if (isInside === (handler !== null)) return;
  if (isInside || isInsideAhead) {
    isStepping = true;
    history.go(isInside ? -1 : 1);
  } else {
    history.pushState(INSIDE, "", addressWith(fragment));
  }
}
