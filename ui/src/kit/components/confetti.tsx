import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { feedback } from "../../audio/feedback";
import { reducedMotion } from "../../state/appearance";
import type { Particle } from "../board/particle";
import { Particles } from "../board/particles";
import { confetti, delayed, shockWave, sparks } from "../board/sprays";

/** The window's shorter side, in the units that particles are measured in. */
const CELLS = 8;

/**
 * Confetti over the dialog or screen that it is in. Each star in a dialog's crest lands with
 * a burst and a note of its own.
 */
export function Confetti(): VNode {
  const anchor = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    const host = anchor.current?.closest<HTMLElement>("dialog, main");
    if (!host) return;
    const cell = Math.min(innerWidth, innerHeight) / CELLS;
    const particles = new Particles(
      () => ({ x: 0, y: 0, cell }),
      ["fx-ring", "fx-spark", "fx-star"],
    );
    host.append(particles.element);

    function burstAt(
      element: Element,
      burst: (point: { x: number; y: number }) => Particle[],
    ): void {
      const { x, y, width, height } = element.getBoundingClientRect();
      const point = { x: (x + width / 2) / cell, y: (y + height / 2) / cell };
      if (!reducedMotion.peek()) particles.add(burst(point));
    }

    let landed = 0;
    function onLanding({ animationName, target }: AnimationEvent): void {
      if (!animationName.startsWith("star-lands")) return;
      feedback({ sound: "star", step: landed++ }, "match");
      burstAt(target as Element, (point) => [
        shockWave(point, 4),
        ...sparks(point, 6, 2),
        ...confetti(point, 22, 4.5, 1900),
      ]);
    }

    host.addEventListener("animationend", onLanding);
    burstAt(anchor.current?.parentElement ?? host, (point) =>
      delayed(120, confetti(point, 36, 5, 2000)),
    );
    return () => particles.close();
  }, []);
  return <span ref={anchor} />;
}
