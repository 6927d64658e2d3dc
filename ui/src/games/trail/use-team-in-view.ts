import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { reducedMotion } from "../../state/appearance";

/** The scroll that stands the team just above the cards, with as much of the way ahead as fits. */
function scrollFor(scroller: HTMLElement, dock: Element): number {
  const team = (scroller.querySelector(".trail-focus") as Element).getBoundingClientRect();
  const cards = dock.getBoundingClientRect();
  const foot = cards.left > team.right ? scroller.getBoundingClientRect().bottom : cards.top;
  return scroller.scrollTop + team.bottom - foot;
}

/**
 * Keeps the team in view as the run goes on, and when the cards or the window change size. Before
 * it sets out, a screen that is too short for both shows the boss.
 */
export function useTeamInView(
  scroller: RefObject<HTMLElement | null>,
  revision: number,
  isSettingOut: boolean,
): void {
  const opened = useRef(revision);
  useLayoutEffect(() => {
    const element = scroller.current as HTMLElement;
    const dock = element.querySelector(".trail-dock") as Element;
    let glides = revision !== opened.current && !reducedMotion.peek();
    const observer = new ResizeObserver(() => {
      const top = isSettingOut ? 0 : scrollFor(element, dock);
      element.scrollTo({ top, behavior: glides ? "smooth" : "auto" });
      glides = false;
    });
    observer.observe(element);
    observer.observe(dock);
    return () => observer.disconnect();
  }, [revision, isSettingOut]);
}
