// Once a script has held an animation, WebKit keeps it for as long as it has a timeline, and with
// it its element and all of that one's screen. So each is noted here, and later taken off its timeline.
import { IS_CHROMIUM } from "./board/engine";

/** Long enough that the looking is done seldom, and seldom in the scene that made them. */
const SWEEP_MS = 5000;

const held = new Set<Animation>();
let isSweepDue = false;

function sweep(): void {
  isSweepDue = false;
  for (const animation of held) {
    const isOnPage = (animation.effect as KeyframeEffect | null)?.target?.isConnected;
    if (isOnPage && animation.playState !== "idle") continue;
    animation.cancel();
    animation.timeline = null;
    held.delete(animation);
  }
}

/** Has an animation freed some time after it is cancelled, or its element has left the page. */
export function freeLater(animation: Animation): Animation {
  if (IS_CHROMIUM) return animation;
  held.add(animation);
  if (!isSweepDue) setTimeout(sweep, SWEEP_MS);
  isSweepDue = true;
  return animation;
}
