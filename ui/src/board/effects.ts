import type { Point } from "./cells";
import { createDiv, type Variables } from "./dom";

import type { Timing } from "./sprite";
import type { Stage } from "./stage";

/** More at once would cost frames on an old phone, and add nothing to see. */
const MOST_PARTICLES = 15;
const CONFETTI = ["#f0304c", "#6fdc4a", "#4aa3ff", "#ffc933", "#b56cf7"];

export interface Burst {
  point: Point;
  colour: string;
  delay?: number;
}

/** Short-lived things drawn over a board. Each takes itself away when its animation ends. */
export class Effects {
  readonly element = createDiv("effects");

  /** Effects that have ended. WebKit is slow to forget an element, so they are used again. */
  private readonly spare: HTMLElement[] = [];

  constructor(private readonly stage: Stage) {
    for (const type of ["animationend", "animationcancel"]) {
      this.element.addEventListener(type, (event) => {
        const element = event.target as HTMLElement;

        element.parentElement?.remove();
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
    delete element.dataset.tile;
    anchor.style.margin = `calc(${point.y} * var(--cell)) 0 0 calc(${point.x} * var(--cell))`;
    this.stage.start([{ keyframes: name, holds: true, ...timing, element, variables }]);
    if (element.style.animation) this.element.append(anchor);
    else this.spare.push(element);
    return element;
  }

  /** Throws particles from each burst, `strength` cells far. Each is drawn as a tumbling pair. */
  scatter(bursts: Burst[], each: number, strength = 1): void {
    const count = Math.min(bursts.length * each, MOST_PARTICLES - this.count("particle"));
    for (let index = 0; index < count; index++) {
      const { point, colour, delay } = bursts[Math.floor((index * bursts.length) / count)] as Burst;
      // Steps of the golden angle spread evenly, however few there are.
      const angle = index * 2.4 + Math.random();
      const reach = strength * (0.7 + 0.6 * Math.random());
      const flight = { colour, dx: Math.cos(angle) * reach, dy: Math.sin(angle) * reach };
      this.show(
        "particle",
        point,
        { duration: 420 + 160 * strength, delay, easing: "linear" },
        flight,
      );
    }
  }

  confetti(point: Point): void {
    this.scatter(
      CONFETTI.map((colour) => ({ point, colour })),
      3,
      3,
    );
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
  }

  private count(name: string): number {
    return this.element.getElementsByClassName(name).length;
  }
}
