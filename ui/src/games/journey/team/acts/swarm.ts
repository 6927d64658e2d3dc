// It dances a figure of eight round the tile, which hums until the bees burst out.
import type { Particle } from "../../../../kit/board/particle";
import { delayed, shockWave, spray, towards } from "../../../../kit/board/sprays";
import type { Act } from "./act";

const DANCE_MS = 520;
const PIECES = 16;
const ESCORT = 6;

export const swarm: Act = {
  throws: [],

  stand: ({ at }) => ({ x: at.x, y: at.y - 1.3, faces: 1, size: 1.5 }),

  perform({ board, tiles, event, at }, animal) {
    const { x, y } = animal.pose;
    for (let piece = 1; piece <= PIECES; piece++) {
      const angle = (2 * Math.PI * piece) / PIECES;
      const point = { x: x + Math.sin(angle) * 1.2, y: y - Math.sin(2 * angle) * 0.5 };
      const faces = point.x > animal.pose.x ? 1 : -1;
      const { x: lastX, y: lastY } = animal.pose;
      const dot = { from: { x: lastX, y: lastY }, delay: animal.time + 70, life: 380 };
      board.effects.emit([{ ...dot, picture: "fx-drop-4", size: [0.22, 0.1] }]);
      animal.to(DANCE_MS / PIECES, { ...point, faces, lean: piece % 2 ? 9 : -9 }, "linear");
    }
    animal.to(140, { size: 1.8, lean: 0 });

    const escort = Array.from({ length: ESCORT }, (_, index): Particle => {
      const angle = (2 * Math.PI * index) / ESCORT;
      return {
        picture: "fx-bee",
        from: towards(at, angle, 2.6),
        to: at,
        bend: towards({ x: 0, y: 0 }, angle + Math.PI / 2, 1.1),
        size: [0.65, 0.4],
        easing: "even",
        delay: index * 25,
        life: DANCE_MS - 130,
        fade: 0.1,
      };
    });
    const pollen = { count: 10, reach: 1.6, size: [0.32, 0.1], life: 420 } as const;
    const burst = [shockWave(at, 3), ...spray(["fx-drop-4", "fx-spark"], at, pollen)];
    board.effects.emit([...escort, ...delayed(DANCE_MS, burst)]);
    const hum = tiles.at(event.at).act("throb", { duration: DANCE_MS });
    return { reaches: () => DANCE_MS, motions: [hum] };
  },
};
