// It fills its cheeks at one end of the row, and is pushed back by the jet.
import type { Particle } from "../../../../kit/board/particle";
import { between, delayed, spray as scatter, streak } from "../../../../kit/board/sprays";
import { type Act, inwards } from "./act";

const BREATH_MS = 170;
const CELL_MS = 36;
const DROPS = 14;

export const spray: Act = {
  throws: ["fx-water", "droplet"],

  stand(scene) {
    const faces = inwards(scene);
    return { x: faces > 0 ? 0.1 : scene.board.geometry.width - 1.1, y: scene.at.y - 0.2, faces };
  },

  perform({ board, targets }, animal) {
    const { x, y, faces } = animal.pose;
    const end = faces > 0 ? board.geometry.width - 0.5 : -0.5;
    const travel = Math.abs(end - x) * CELL_MS;
    animal
      .to(BREATH_MS, { size: 2.1, lean: 18, stretch: 1.08 })
      .to(60, { x: x - faces * 0.3, size: 1.8, lean: -6, stretch: 0.9 })
      .repeat(3, 55, { y: y - 0.06, lean: 2 }, { y, lean: -6 })
      .to(80, { x, lean: 0, stretch: 1 });

    const rows = [...new Set(targets.map((target) => target.y))];
    const water = rows.flatMap((row) => {
      const [from, to] = [
        { x: x + faces * 0.7, y: row },
        { x: end, y: row },
      ];
      const drops = Array.from(
        { length: Math.ceil(DROPS / rows.length) },
        (_, index): Particle => ({
          picture: "droplet",
          from: { x: from.x, y },
          to: { x: between(from.x + faces * 2, end), y: row + between(-0.7, 0.5) },
          size: [0.3, 0.6],
          angle: (-faces * Math.PI) / 2,
          fall: 0.5,
          delay: index * 20 * rows.length,
          life: 380,
        }),
      );
      const splash = { count: 7, reach: 1.2, size: [0.5, 0.2], life: 450, fall: 1 } as const;
      return [
        { ...streak("fx-water", from, to, 1.05, travel), life: travel + 330 },
        ...drops,
        ...delayed(travel, scatter(["fx-drop-3", "fx-drop-6"], to, splash)),
      ];
    });
    board.effects.emit(delayed(BREATH_MS, water));
    return { reaches: (point) => BREATH_MS + Math.abs(point.x - x) * CELL_MS };
  },
};
