// It takes hold of the row from below and scuttles sideways with it.
import type { Point } from "../../../../kit/board/cells";
import type { Motion } from "../../../../kit/board/motion";
import { delayed, spray } from "../../../../kit/board/sprays";
import { transformFor } from "../../../../kit/board/sprite";
import type { Act, Scene } from "./act";

const GRIP_MS = 110;
const SLIDE_MS = 480;
const STEPS = 8;

function goalOf({ board, event }: Scene): Point {
  return board.geometry.pointOf(event.to ?? event.at);
}

/** Out past one end of the row, and in from the other. */
function roundTheEnds(from: Point, to: Point, exit: number, entry: number): Keyframe[] {
  const [out, back] = [Math.abs(exit - from.x), Math.abs(to.x - entry)];
  const frame = (x: number, gone: number, opacity: number): Keyframe => ({
    offset: gone / (out + back),
    transform: transformFor({ x, y: from.y }),
    opacity,
  });
  const half = Math.sign(exit - entry) / 2;
  return [
    frame(from.x, 0, 1),
    frame(exit - half, out - 0.5, 1),
    frame(exit, out, 0),
    frame(entry, out, 0),
    frame(entry + half, out + 0.5, 1),
    frame(to.x, out + back, 1),
  ];
}

export const sidle: Act = {
  throws: [],

  stand: (scene) => ({
    x: scene.at.x,
    y: scene.at.y + 1.15,
    faces: Math.sign(goalOf(scene).x - scene.at.x) || 1,
    size: 1.55,
  }),

  perform(scene, animal) {
    const { board, tiles, event, at } = scene;
    const { y, faces } = animal.pose;
    const length = goalOf(scene).x - at.x;
    animal.to(GRIP_MS, { y: y - 0.15, stretch: 1.12 });
    for (let step = 1; step <= STEPS; step++) {
      const [x, lean] = [at.x + (length * step) / STEPS, step % 2 ? 12 : -12];
      const dust = { count: 1, reach: 0.3, size: [0.5, 0.2], life: 300 } as const;
      const heel = { x: animal.pose.x - faces * 0.7, y: y + 0.5 };
      board.effects.emit(delayed(animal.time, spray(["fx-smoke"], heel, dust)));
      animal.to(SLIDE_MS / STEPS, { x, lean, stretch: 1 }, "linear");
    }
    animal.to(110, { y, lean: 0 });

    const columns = event.moves.map(({ from }) => board.geometry.pointOf(from).x);
    const [left, right] = [Math.min(...columns) - 0.5, Math.max(...columns) + 0.5];
    const [exit, entry] = faces > 0 ? [right, left] : [left, right];
    const motions = event.moves.map((move): Motion => {
      const [from, to] = [board.geometry.pointOf(move.from), board.geometry.pointOf(move.to)];
      const timing = { duration: SLIDE_MS, delay: GRIP_MS, easing: "linear" };
      const slide = tiles.at(move.to).slideTo(to, timing);
      const wraps = Math.sign(to.x - from.x) !== faces;
      return wraps ? { ...slide, keyframes: roundTheEnds(from, to, exit, entry) } : slide;
    });
    return { reaches: () => GRIP_MS + SLIDE_MS, motions };
  },
};
