// It rolls itself up on the tile, which gives way, and snores.
import type { Particle } from "../../../../kit/board/particle";
import { delayed, spray } from "../../../../kit/board/sprays";
import { type Act, inwards } from "./act";

const ROLL_MS = 260;
const BREATH_MS = 140;

export const doze: Act = {
  throws: ["snore"],

  stand: (scene) => ({ x: scene.at.x, y: scene.at.y - 0.9, faces: inwards(scene) }),

  perform({ board, at }, animal) {
    const { faces } = animal.pose;
    animal
      .leap(ROLL_MS, 0.6, { x: at.x, y: at.y - 0.15, size: 1.45, lean: -368, stretch: 0.75 })
      .to(0, { lean: -8 })
      .repeat(2, BREATH_MS, { stretch: 0.96, size: 1.55 }, { stretch: 0.8, size: 1.45 });

    const snores = [0, 1, 2].map(
      (index): Particle => ({
        picture: "snore",
        from: { x: at.x + faces * 0.8, y: at.y - 0.3 },
        to: { x: at.x + faces * (1.4 + 0.55 * index), y: at.y - 0.7 - 0.6 * index },
        bend: { x: -faces * 0.25, y: 0 },
        size: [0.3, 0.7 + 0.15 * index],
        angle: faces * 0.2,
        delay: index * 120,
        life: 560,
        vital: true,
        calm: true,
      }),
    );
    const pillow = { count: 6, reach: 0.9, size: [0.45, 0.2], life: 380 } as const;
    const under = { x: at.x, y: at.y + 0.5 };
    board.effects.emit(delayed(ROLL_MS, [...spray(["fx-smoke"], under, pillow), ...snores]));
    return { reaches: () => ROLL_MS };
  },
};
