import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

/** Keeps the same part of the map in the middle when the window's size, and so its scale, changes. */
export function useSteadyScroll(scroller: RefObject<HTMLElement | null>, isFilled: boolean): void {
  useEffect(() => {
    const element = scroller.current;
    if (!element || !isFilled) return;
    const middle = (): number =>
      (element.scrollTop + element.clientHeight / 2) / element.scrollHeight;
    let [height, share] = [element.scrollHeight, middle()];

    const note = (): void => {
      // A change of size scrolls too, before the observer hears of it.
      if (element.scrollHeight === height) share = middle();
    };
    const observer = new ResizeObserver(() => {
      if (element.scrollHeight === height) return;
      height = element.scrollHeight;
      element.scrollTop = share * height - element.clientHeight / 2;
    });
    element.addEventListener("scroll", note, { passive: true });
    observer.observe(element);
    return () => {
      element.removeEventListener("scroll", note);
      observer.disconnect();
    };
  }, [scroller, isFilled]);
}
