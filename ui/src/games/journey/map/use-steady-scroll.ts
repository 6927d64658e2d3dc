import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Scrolls the map to the player's level, and gives that level's button. */
export function scrollToCurrentLevel(scroller: HTMLElement): HTMLElement | null {
  const level = currentLevel(scroller);
  if (level) scroller.scrollTop += depthOf(level, scroller) - scroller.clientHeight * 0.55;
  return level;
}

/**
 * When the window changes size or the phone is turned, the player's level stays in view if it was.
 * Otherwise the same part of the map stays in the middle.
 */
export function useSteadyScroll(scroller: RefObject<HTMLElement | null>, isFilled: boolean): void {
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element || !isFilled) return;
    const heights = (): string => `${element.scrollHeight} ${element.clientHeight}`;
    const look = () => ({
      middle: (element.scrollTop + element.clientHeight / 2) / element.scrollHeight,
      showsLevel: showsCurrentLevel(element),
    });
    let [known, seen] = [heights(), look()];

    const note = (): void => {
      // A change of size scrolls too, before the observer hears of it.
      if (heights() === known) seen = look();
    };
    const observer = new ResizeObserver(() => {
      if (heights() === known) return;
      known = heights();
      element.scrollTop = seen.middle * element.scrollHeight - element.clientHeight / 2;
      if (seen.showsLevel && !showsCurrentLevel(element)) scrollToCurrentLevel(element);
    });
    element.addEventListener("scroll", note, { passive: true });
    observer.observe(element);
    return () => {
      element.removeEventListener("scroll", note);
      observer.disconnect();
    };
  }, [scroller, isFilled]);
}

function currentLevel(scroller: HTMLElement): HTMLElement | null {
  return scroller.querySelector(".here button");
}

function showsCurrentLevel(scroller: HTMLElement): boolean {
  const level = currentLevel(scroller);
  if (!level) return false;
  const depth = depthOf(level, scroller);
  return depth >= 0 && depth + level.offsetHeight <= scroller.clientHeight;
}

/** How far below the top of the visible part it lies. */
function depthOf(element: Element, scroller: Element): number {
  return element.getBoundingClientRect().y - scroller.getBoundingClientRect().y;
}
