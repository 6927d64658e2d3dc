import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Scrolls so that the team stands just above the cards, with as much of the way ahead as fits. */
function showTeam(scroller: HTMLElement, dock: Element): void {
  const team = scroller.querySelector(".trail-focus")?.getBoundingClientRect();
  if (!team) return;
  const cards = dock.getBoundingClientRect();
  const foot = cards.left > team.right ? scroller.getBoundingClientRect().bottom : cards.top;
  scroller.scrollTop += team.bottom - foot;
}

/** Keeps the team in view as the run goes on, and when the cards or the window change size. */
export function useTeamInView(scroller: RefObject<HTMLElement | null>, revision: number): void {
  useLayoutEffect(() => {
    const element = scroller.current as HTMLElement;
    const dock = element.querySelector(".trail-dock") as Element;
    const observer = new ResizeObserver(() => showTeam(element, dock));
    observer.observe(element);
    observer.observe(dock);
    return () => observer.disconnect();
  }, [revision]);
}
