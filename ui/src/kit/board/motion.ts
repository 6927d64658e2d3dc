// WebKit is slow to free an animation that a script has looked at. So the usual path here looks at
// no CSS animation, and keeps one scripted animation for each element.
import { freeLater } from "../held-animations";
import { setVariables, type Variables } from "./dom";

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

/** An end that is this late is not coming: the animation was replaced, or its element removed. */
const OVERDUE_MS = 250;

const paths = new WeakMap<HTMLElement, Animation>();

function pathOf(element: HTMLElement): Animation {
  const kept = paths.get(element);
  // One with no timeline was freed while its element was off the page.
  if (kept?.timeline) return kept;
  const path = freeLater(new Animation(new KeyframeEffect(element, null)));
  paths.set(element, path);
  return path;
}

export function lengthOf({ duration, delay = 0 }: Motion): number {
  return duration + delay;
}

/** Starts a motion whose times are final. */
export function begin(motion: Motion): void {
  const { element, keyframes, duration, delay = 0, easing = "ease-out", variables = {} } = motion;
  const fill = motion.holds ? "both" : "backwards";
  if (typeof keyframes === "string") {
    setVariables(element, variables);
    element.style.animation = `${keyframes} ${duration}ms ${easing} ${delay}ms ${fill}`;
    return;
  }
  const path = pathOf(element);
  const effect = path.effect as KeyframeEffect;
  path.cancel();
  effect.setKeyframes(keyframes);
  effect.updateTiming({ duration, delay, fill });
  path.playbackRate = 1;
  path.play();
}

/** Tells whether a motion that has just begun was heard to end, before `abort` or its due time. */
export function listenForEnd(motion: Motion, abort: Promise<void>): Promise<boolean> {
  const { element, keyframes } = motion;
  const begunAt = performance.now();
  return new Promise((resolve) => {
    function settle(ended: boolean): void {
      clearTimeout(overdue);
      element.removeEventListener("animationend", onEnd);
      resolve(ended);
    }
    function onEnd(event: AnimationEvent): void {
      // The end of the element's last animation may still be on its way.
      const isOurs = event.animationName === keyframes && event.timeStamp > begunAt;
      if (isOurs && event.target === element) settle(true);
    }

    element.addEventListener("animationend", onEnd);
    const giveUp = (): void => settle(false);
    const overdue = setTimeout(giveUp, lengthOf(motion) + OVERDUE_MS);
    void abort.then(giveUp);
    if (typeof keyframes !== "string")
      paths.get(element)?.finished.then(() => settle(true), giveUp);
  });
}
