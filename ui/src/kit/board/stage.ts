import type { Cue } from "../../audio/cue";
import { feedback } from "../../audio/feedback";
import type { HapticKind } from "../../platform";
import { reducedMotion, timeScale } from "../../state/appearance";
import { suspended } from "../../state/lifecycle";
import { freeLater } from "../held-animations";
import { flushStyle } from "./dom";
import { begin, lengthOf, listenForEnd, type Motion } from "./motion";

/** How many times faster a scene runs while the next one is waiting. */
const HURRIED = 6;

/** Something to do partway through a scene's motions, after so many milliseconds at normal speed. */
export interface Beat {
  delay: number;
  run(): void;
}

function animationsOf(motions: Motion[]): Animation[] {
  return motions.flatMap(({ element }) => element.getAnimations()).map(freeLater);
}

/** Runs a board's scenes in order, as CSS animations that can be hurried or skipped. */
export class Stage {
  /** Shortens the current scene's motions, so that long chains speed up. */
  tempo = 1;
  private scenes = 0;
  private queue: Promise<void> = Promise.resolve();
  private skipsQueued = false;
  /** The motions that the current scene is waiting for, and how to stop it listening for their end. */
  private awaited: { motions: Motion[]; interrupt(): void } | null = null;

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

  /** What the settings and the tempo multiply each time by. */
  get pace(): number {
    return timeScale.peek() * this.tempo;
  }

  /** Plays a scene after those before it, which hurry to their end. */
  enqueue(scene: () => Promise<void>): Promise<void> {
    this.countScenes(+1);
    for (const animation of this.awaitedAnimations()) animation.playbackRate = HURRIED;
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
    for (const animation of this.awaitedAnimations()) animation.finish();
    return this.queue;
  }

  /** Starts motions and waits for them all. `extras` start with them, and are not waited for. */
  async play(motions: Motion[], extras: Motion[] = []): Promise<void> {
    const begun = this.start(motions, this.hurried ? HURRIED : 1);
    this.start(extras);
    const [last] = [...begun].sort((a, b) => lengthOf(b) - lengthOf(a));
    if (!last) return;
    const interrupted = new Promise<void>((interrupt) => {
      this.awaited = { motions: begun, interrupt };
    });
    if (!(await listenForEnd(last, interrupted)))
      await Promise.allSettled(animationsOf(begun).map((animation) => animation.finished));
    this.awaited = null;
  }

  /** Runs each beat on time while `playing` lasts, and any that are left as soon as it ends. */
  async during(playing: Promise<void>, beats: Beat[]): Promise<void> {
    const left = new Set(beats);
    const run = (beat: Beat): unknown => left.delete(beat) && beat.run();
    const timers = beats.map((beat) => setTimeout(() => run(beat), beat.delay * this.pace));
    await playing;
    timers.forEach(clearTimeout);
    beats.forEach(run);
  }

  /** Starts motions, and returns those that will be seen, with their times as they are played. */
  start(motions: Motion[], speed = 1): Motion[] {
    const onPage = motions.map(({ element }) => element).filter((element) => element.isConnected);
    for (const element of onPage) element.style.animation = "";
    if (this.skipping) return [];
    onPage.forEach(flushStyle);
    const adapted = motions.flatMap((motion) => this.adapt(motion, speed));
    adapted.forEach(begin);
    return adapted;
  }

  /** Sound and touch for what is on screen now. */
  cue(cue: Cue, touch?: HapticKind): void {
    if (!this.skipping && !this.hurried) feedback(cue, touch);
  }

  /** A motion as the settings and the tempo have it: none, if reduced motion leaves it out. */
  private adapt(motion: Motion, speed: number): Motion[] {
    const keyframes = reducedMotion.peek() ? motion.calm : motion.keyframes;
    if (!keyframes) return [];
    const scale = (motion.steady ? 1 : this.pace) / speed;
    const { duration, delay = 0 } = motion;
    return [{ ...motion, keyframes, duration: duration * scale, delay: delay * scale }];
  }

  /** The animations that the scene is waiting for, so that their pace can be changed. */
  private awaitedAnimations(): Animation[] {
    this.awaited?.interrupt();
    return animationsOf(this.awaited?.motions ?? []);
  }

  private countScenes(change: number): void {
    this.scenes += change;
    if (!this.busy) this.skipsQueued = false;
    this.board.toggleAttribute("data-busy", this.busy);
  }
}
