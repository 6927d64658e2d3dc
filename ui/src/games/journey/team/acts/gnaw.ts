// It darts from one thing to the next, and a set of teeth snaps shut on each.
import { distance, type Point, plus } from "../../../../kit/board/cells";
import type { Particle } from "../../../../kit/board/particle";
import { type Act, inwards, turnOf } from "./act";

const ALL_BITES_MS = 640;
const LONGEST_BITE_MS = 170;
const SNAP_MS = 110;

/** The targets in an order that spares it from crossing the board again and again. */
function tour(start: Point, targets: Point[]): Point[] {
  const [next, ...others] = [...targets].sort((a, b) => distance(start, a) - distance(start, b));
  return next ? [next, ...tour(next, others)] : [];
}

function jaws(point: Point, closesAt: number): Particle[] {
  return [-1, 1].map((side) => ({
    picture: "fx-jaw",
    from: plus(point, { x: 0, y: side * 0.75 }),
    to: plus(point, { x: 0, y: side * 0.17 }),
    size: [1.2, 1.05],
    angle: side > 0 ? Math.PI : 0,
    easing: "in",
    delay: Math.max(0, closesAt - SNAP_MS),
    travel: SNAP_MS,
    life: SNAP_MS + 160,
    fade: 0.3,
    vital: true,
    calm: true,
  }));
}

export const gnaw: Act = {
  throws: ["fx-jaw"],

  stand(scene) {
    const faces = inwards(scene);
    return { x: scene.at.x + faces * 1.3, y: scene.at.y - 0.2, faces: -faces };
  },

  perform({ board, at, targets }, animal) {
    const bites = tour(at, targets);
    const each = Math.min(LONGEST_BITE_MS, ALL_BITES_MS / bites.length);
    for (const { x, y } of bites) {
      const faces = Math.sign(x - animal.pose.x) || 1;
      animal
        .to(each * 0.6, { x: x - faces * 1.25, y: y - 0.25, faces, lean: 18, stretch: 1.05 })
        .to(each * 0.4, { x: x - faces, lean: -14, stretch: 0.88 }, "ease-in");
    }
    animal.to(100, { lean: 0, stretch: 1 });
    const closesAt = (point: Point): number => (turnOf(bites, point) + 1) * each;
    board.effects.emit(bites.flatMap((point) => jaws(point, closesAt(point))));
    return { reaches: (point) => Math.max(0, closesAt(point) - 50) };
  },
};
