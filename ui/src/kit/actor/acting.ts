import { computed, signal } from "@preact/signals";
import { reducedMotion, timeScale } from "../../state/appearance";
import { Fleeting } from "./fleeting";
import { type Expression, MOODS, type Mood } from "./mood";

/** A place in the window, as a pointer event gives it. */
export interface ClientPoint {
  clientX: number;
  clientY: number;
}

export type Target = ClientPoint | Element;

/** A mood that is being acted out. Each is a new object, so that one can follow its like. */
export interface Gesture {
  mood: Mood;
  length: number;
}

/** When the eyes blink after the last thing that happened. Then the screen is at rest. */
const BLINKS_MS = [900, 2500, 2800];
const BLINK_MS = 110;
const GLANCE_MS = 1800;

/** What a character feels and looks at. A controller tells it what happens, and `Actor` draws it. */
export class Acting {
  readonly gesture = new Fleeting<Gesture>();
  readonly target = new Fleeting<Target>();
  private readonly held = signal<Mood>("calm");
  private readonly isBlinking = signal(false);
  private blinks: number[] = [];

  readonly mood = computed((): Mood => this.gesture.value?.mood ?? this.held.value);

  readonly expression = computed((): Expression => {
    const { eyes } = MOODS[this.mood.value];
    const canBlink = !this.gesture.value && eyes !== "happy" && eyes !== "dizzy";
    return canBlink && this.isBlinking.value ? "shut" : eyes;
  });

  /** Acts a mood out once, and then goes back to the one that is held. */
  play(mood: Mood, length = MOODS[mood].length * timeScale.peek()): void {
    this.gesture.show({ mood, length }, length);
    this.blink();
  }

  /** Stays in a mood, with no gesture. So it is safe to call for a game that was only reopened. */
  hold(mood: Mood): void {
    if (mood === this.held.peek()) return;
    this.held.value = mood;
    this.blink();
  }

  /** Looks at a place for a while, and then ahead again. */
  lookAt(target: Target | null, length = GLANCE_MS): void {
    this.target.show(target, length);
    this.blink();
  }

  /** Drops the gesture and the glance, as when a move is taken back. The held mood stays. */
  rest(): void {
    this.gesture.clear();
    this.target.clear();
    this.blinks.forEach(clearTimeout);
    this.isBlinking.value = false;
  }

  /** Blinks a few times from now. */
  blink(): void {
    this.blinks.forEach(clearTimeout);
    this.isBlinking.value = false;
    if (reducedMotion.peek()) return;
    const setAt = (time: number, isBlinking: boolean): number =>
      window.setTimeout(() => {
        this.isBlinking.value = isBlinking;
      }, time);
    this.blinks = BLINKS_MS.flatMap((time) => [setAt(time, true), setAt(time + BLINK_MS, false)]);
  }
}
