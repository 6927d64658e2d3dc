import { isStill } from "../../../kit/board/detail";
import { begin } from "../../../kit/board/motion";
import { timeScale } from "../../../state/appearance";
import { ACTS, type BossPose, type Joint, type Move, movesOf, POSE_MS } from "./puppet-poses";
import type { Rig } from "./puppet-rigs";

/** A joint is as large as the puppet, so a unit is one per cent of it. */
export function styleOf(move: Move): { transform: string; transformOrigin: string } {
  const { pivot, x = 0, y = 0, turn = 0, wide = 1, tall = 1 } = move;
  return {
    transform: `translate(${x}%, ${y}%) rotate(${turn}deg) scale(${wide}, ${tall})`,
    transformOrigin: `${pivot[0]}% ${pivot[1]}%`,
  };
}

/** Takes a puppet's joints through a pose, from wherever they are. A new puppet is only posed. */
export function perform(puppet: HTMLElement, rig: Rig, pose: BossPose, isFurious: boolean): void {
  const { through, rest } = ACTS[pose];
  const steps = through.map(([at, stance]) => ({ at, moves: movesOf(rig, stance, isFurious) }));
  const end = movesOf(rig, rest, isFurious);
  const elements = [...puppet.querySelectorAll<HTMLElement>("[data-joint]")];
  const isOnlyPosed = isStill.peek() || !elements[0]?.style.transform;
  const starts = isOnlyPosed ? [] : elements.map((element) => getComputedStyle(element).transform);
  elements.forEach((element, index) => {
    const joint = element.dataset.joint as Joint;
    const before = element.style.transform;
    const final = styleOf(end[joint]);
    Object.assign(element.style, final);
    const way = steps.map(({ at, moves }) => ({
      offset: at,
      transform: styleOf(moves[joint]).transform,
    }));
    // Each moving joint costs a slow phone a little in every frame.
    const stays =
      element.style.transform === before &&
      way.every(({ transform }) => transform === final.transform);
    if (isOnlyPosed || stays) return;
    const keyframes = [{ transform: starts[index] }, ...way, { transform: final.transform }].map(
      (frame) => ({ ...frame, easing: "ease-in-out" }),
    );
    begin({ element, keyframes, duration: POSE_MS[pose] * timeScale.peek() });
  });
}
