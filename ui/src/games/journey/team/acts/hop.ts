// It bounds down one diagonal and then the other, and leaves its prints.
import { distance, type Point } from "../../../../kit/board/cells";
import type { Particle } from "../../../../kit/board/particle";
import { angleOf, streak } from "../../../../kit/board/sprays";
import type { Act, Scene } from "./act";

const BOUND_MS = 125;
const CROSS_MS = 150;
/** Its feet are on the cell, so its middle is this far above. */
const RAISED = 0.35;

/** The targets on the diagonal that falls to the right (1) or to the left (-1), from the top. */
function diagonal({ at, targets }: Scene, way: number): Point[] {
  return [at, ...targets]
    .filter(({ x, y }) => x - at.x === way * (y - at.y))
    .sort((one, other) => one.y - other.y);
}

function over({ x, y }: Point): Point {
  return { x, y: y - RAISED };
}

export const hop: Act = {
  throws: ["paws"],

  stand: (scene) => ({ ...over(diagonal(scene, 1)[0] ?? scene.at), faces: 1, size: 1.5 }),

  perform(scene, animal) {
    const { board, at } = scene;
    const passed: { point: Point; time: number }[] = [];
    for (const faces of [1, -1]) {
      const line = diagonal(scene, faces);
      const [top, foot] = [line[0] ?? at, line[line.length - 1] ?? at];
      if (faces < 0) animal.leap(CROSS_MS, 0.8, { ...over(top), faces, stretch: 0.8 });
      const start = animal.time;
      const middle = { x: (top.x + foot.x) / 2, y: (top.y + foot.y) / 2 };
      for (const point of [middle, foot])
        animal.leap(BOUND_MS, 0.8, { ...over(point), stretch: 0.78 });

      const timeOf = (point: Point): number =>
        start + (2 * BOUND_MS * distance(top, point)) / (distance(top, foot) || 1);
      const prints = line.map(
        (point): Particle => ({
          picture: "paws",
          from: point,
          size: [0.9, 0.7],
          angle: angleOf(top, foot) + Math.PI / 2,
          delay: timeOf(point) + 90,
          life: 380,
        }),
      );
      const beam = { ...streak("fx-beam", top, foot, 0.5, 2 * BOUND_MS), delay: start };
      board.effects.emit([beam, ...prints]);
      passed.push(...line.map((point) => ({ point, time: timeOf(point) })));
    }
    return {
      reaches: (target) => passed.find(({ point }) => distance(point, target) === 0)?.time ?? 0,
    };
  },
};
