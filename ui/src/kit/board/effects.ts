import { reducedMotion } from "../../state/appearance";
import type { Point } from "./cells";
import { createDiv, type Variables } from "./dom";
import { FlashLimit } from "./flash-limit";
import type { Particle } from "./particle";
import type { Particles } from "./particles";
import { delayed } from "./sprays";
import type { Timing } from "./sprite";
import type { Stage } from "./stage";

/** A particle that stays where and as it would end. */
function withoutMotion({ from, to = from, size: [, size], length, ...rest }: Particle): Particle {
  return {
    ...rest,
    from: to,
    size: [size, size],
    length: length && [length[1], length[1]],
    spin: 0,
    narrows: false,
  };
}

/** Short-lived things over a board: words and marks as elements, light and debris on a canvas. */
export class Effects {
  readonly element = createDiv("effects");
  /** There while the board is on the page. */
  particles: Particles | null = null;
  private readonly flashes = new FlashLimit();

  /** Effects that have ended. WebKit is slow to forget an element, so they are used again. */
  private readonly spare: HTMLElement[] = [];
  /** What waits for a particle to land, by its timer. */
  private readonly landings = new Map<number, (wasSeen: boolean) => void>();

  constructor(private readonly stage: Stage) {
    for (const type of ["animationend", "animationcancel"]) {
      this.element.addEventListener(type, (event) => {
        const element = event.target as HTMLElement;
        // What is drawn inside an effect may have animations of its own.
        if (!element.parentElement?.matches(".effect")) return;
        element.parentElement.remove();
        if (type === "animationend") this.spare.push(element);
      });
    }
  }

  /** Plays the keyframes `name` on an element of class `name`, centred on a point. */
  show(name: string, point: Point, timing: Timing, variables: Variables = {}): HTMLElement {
    const element = this.spare.shift() ?? createDiv(name, createDiv("effect"));
    const anchor = element.parentElement as HTMLElement;
    element.className = name;
    element.style.cssText = "";
    element.textContent = "";
    anchor.style.margin = `calc(${point.y} * var(--cell)) 0 0 calc(${point.x} * var(--cell))`;
    this.stage.start([{ keyframes: name, holds: true, ...timing, element, variables }]);
    if (element.style.animation) this.element.append(anchor);
    else this.spare.push(element);
    return element;
  }

  /** Throws particles, at the stage's pace. A scene that is being hurried or skipped has none. */
  emit(particles: Particle[]): void {
    const { skipping, hurried, pace } = this.stage;
    if (skipping || hurried) return;
    const seen = reducedMotion.peek()
      ? particles.filter(({ calm }) => calm).map(withoutMotion)
      : particles;
    this.particles?.add(seen, pace);
  }

  /** Emits a light that covers many cells, unless it would come too close to another. */
  flash(particles: Particle[], delay = 0): void {
    const now = performance.now();
    if (!this.flashes.allows(now + delay * this.stage.pace, now)) return;
    this.emit(delayed(delay, particles).map((particle) => ({ ...particle, vital: true })));
  }

  /** Calls `land` when a flight that is thrown now ends, or sooner if the effects are cleared. */
  whenLanded(delay: number, land: (wasSeen: boolean) => void): void {
    const timer = window.setTimeout(() => {
      this.landings.delete(timer);
      land(true);
    }, delay * this.stage.pace);
    this.landings.set(timer, land);
  }

  /** Floats words over the board. */
  say(
    name: string,
    text: string,
    point: Point,
    timing: Timing,
    variables?: Variables,
  ): HTMLElement {
    const element = this.show(name, point, { calm: "fade-through", ...timing }, variables);
    element.textContent = text;
    return element;
  }

  remove(name: string): void {
    for (const element of this.element.querySelectorAll(`.${name}`))
      element.parentElement?.remove();
  }

  clear(): void {
    this.element.replaceChildren();
    this.particles?.clear();
    for (const [timer, land] of this.landings) {
      clearTimeout(timer);
      land(false);
    }
    this.landings.clear();
  }
}
