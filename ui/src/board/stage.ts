import type { Note } from "../audio/synth";
import { feedback } from "../feedback";
import type { HapticKind } from "../platform";
import { reducedMotion, timeScale } from "../state/appearance";
import { suspended } from "../state/lifecycle";
import { setVariables, type Variables } from "./dom";
import { discard } from "./spent";

/** One CSS animation on one element. Times are in milliseconds at normal speed. */
export interface Motion {
  element: HTMLElement;
  /** A name from the style sheets, or the frames of a path that no style sheet could know. */
  keyframes: string | Keyframe[];
  duration: number;
  delay?: number;
  easing?: string;
  variables?: Variables;
  /** Stays on its last frame. */
  holds?: boolean;
  /** Keeps its length at any animation speed: for words that have to be read. */
  steady?: boolean;
  /** The keyframes to use under reduced motion. Without them, the motion is left out. */
  calm?: string;
}

/** How many times faster a scene runs while the next one is waiting. */
const HURRIED = 6;

/** Runs a board's scenes in order, as CSS animations that can be hurried or skipped. */
export class Stage {
  /** Shortens the current scene's motions, so that long chains speed up. */
  tempo = 1;
  private scenes = 0;
  private queue: Promise<void> = Promise.resolve();
  private skipsQueued = false;
  private readonly awaited = new Set<Animation>();
  private holding: Animation[] = [];

  constructor(private readonly board: HTMLElement) {}

  get busy(): boolean {
    return this.scenes > 0;
  }

  /** True when scenes should reach their end unseen and unheard. */
  get skipping(): boolean {
    return this.skipsQueued || suspended.peek() || !this.board.isConnected;
  }

  get hurried(): boolean {
    return this.scenes > 1;
  }

  /** Plays a scene after those before it, which hurry to their end. */
  enqueue(scene: () => Promise<void>): Promise<void> {
    this.countScenes(+1);
    for (const animation of this.awaited) animation.playbackRate = HURRIED;
    const played = this.queue.then(scene).finally(() => {
      this.tempo = 1;
      this.countScenes(-1);
    });
    // The caller hears of a failure; the scenes behind it still play.
    this.queue = played.catch(() => {});
    return played;
  }

  /** Ends every queued scene at once. */
  skip(): Promise<void> {
    this.skipsQueued = this.busy;
    for (const animation of this.awaited) animation.finish();
    return this.queue;
  }

  /** Starts motions and waits for them all. `extras` start with them, and are not waited for. */
  async play(motions: Motion[], extras: Motion[] = []): Promise<void> {
    this.start([...motions, ...extras]);
    if (this.skipping) return;
    const animations = motions.flatMap(({ element }) => element.getAnimations());
    for (const animation of animations) {
      if (this.hurried) animation.playbackRate = HURRIED;
      this.awaited.add(animation);
    }
    await Promise.allSettled(animations.map((animation) => animation.finished));
    for (const animation of animations) this.awaited.delete(animation);
    this.retire(animations);
  }

  /** Starts motions that nothing waits for. */
  start(motions: Motion[]): void {
    const onPage = motions.map(({ element }) => element).filter((element) => element.isConnected);
    for (const element of onPage) element.style.animation = "";
    if (this.skipping) return;
    // The same keyframes play again only after a style update has seen them removed.
    for (const element of onPage) void getComputedStyle(element).animationName;
    for (const motion of motions) this.begin(motion);
  }

  /** Sound and touch for what is on screen now. */
  cue(notes: Note[], touch?: HapticKind): void {
    if (!this.skipping && !this.hurried) feedback(notes, touch);
  }

  private begin(motion: Motion): void {
    const { element, duration, delay = 0, easing = "ease-out", holds, variables = {} } = motion;
    const keyframes = reducedMotion.peek() ? motion.calm : motion.keyframes;
    if (!keyframes) return;
    const scale = motion.steady ? 1 : timeScale.peek() * this.tempo;
    const fill = holds ? "both" : "backwards";
    if (typeof keyframes !== "string") {
      element.animate(keyframes, { duration: duration * scale, delay: delay * scale, fill });
      return;
    }
    setVariables(element, variables);
    element.style.animation = `${keyframes} ${duration * scale}ms ${easing} ${delay * scale}ms ${fill}`;
  }

  /** Discards ended animations. One that holds its last frame is kept until something replaces it. */
  private retire(ended: Animation[]): void {
    this.holding = [...this.holding, ...ended].filter((animation) => {
      const holds = animation.playState !== "idle" && animation.effect?.getTiming().fill === "both";
      if (!holds) discard(animation);
      return holds;
    });
  }

  private countScenes(change: number): void {
    this.scenes += change;
    if (!this.busy) this.skipsQueued = false;
    this.board.toggleAttribute("data-busy", this.busy);
  }
}
