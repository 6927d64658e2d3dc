// A finger that is playing must not set off the browser's or the system's own gestures.

/** Android takes a swipe when it begins, and says Back when it ends, up to this much later. */
const BACK_SWIPE_MS = 2000;

let swipeTakenAt = Number.NEGATIVE_INFINITY;

/**
 * Keeps a swipe that begins on this element from being Back. A board stands clear of the usual
 * strip, but a player can widen that, and a browser does not say so.
 */
export function keepSwipes(element: HTMLElement): void {
  element.addEventListener("touchstart", refuseGestures, { passive: false });
  element.addEventListener("pointercancel", () => {
    swipeTakenAt = performance.now();
    addEventListener("pointerdown", forgetSwipe, { capture: true, once: true });
  });
}

/**
 * Pointer events still come, but the browser makes no gesture of the touch: neither Safari's Back,
 * nor a fling that would swallow the next tap, nor a tap, for which it would search the page twice.
 */
export function refuseGestures(event: TouchEvent): void {
  if (event.cancelable) event.preventDefault();
}

function forgetSwipe(): void {
  swipeTakenAt = Number.NEGATIVE_INFINITY;
}

/** Whether the Back that has just come was a swipe on a board. It answers true once for each. */
export function wasBoardSwipe(): boolean {
  const was = performance.now() - swipeTakenAt < BACK_SWIPE_MS;
  forgetSwipe();
  return was;
}

/** Stops a pull from reloading the page on iOS 15, where a style sheet cannot. */
export function refusePullToReload(): void {
  if (CSS.supports("overscroll-behavior", "none")) return;
  let startY = 0;
  addEventListener("touchstart", ({ touches }) => {
    startY = touches[0]?.clientY ?? 0;
  });
  addEventListener(
    "touchmove",
    (event) => {
      const isPull = event.touches.length === 1 && (event.touches[0]?.clientY ?? 0) > startY;
      const isZoomed = (visualViewport?.scale ?? 1) > 1;
      if (isPull && !isZoomed && event.cancelable && !event.composedPath().some(followsPull))
        event.preventDefault();
    },
    { passive: false },
  );
}

/** A list that can scroll back, a strip that scrolls sideways, or a field such as a slider. */
function followsPull(target: EventTarget): boolean {
  if (!(target instanceof Element)) return false;
  const slides =
    getComputedStyle(target).overflowX === "auto" && target.scrollWidth > target.clientWidth;
  return target.scrollTop > 0 || slides || target.matches("textarea, [type=range]");
}
