// It springs up from the top of the column, tips over, and plunges to a splash.
import { delayed, shockWave, spray, streak } from "../../../../kit/board/sprays";
import { type Act, inwards } from "./act";

const SPRING_MS = 220;
const CELL_MS = 38;
const TOP = -1.1;

export const dive: Act = {
  throws: ["fx-water", "droplet"],

  stand: (scene) => ({ x: scene.at.x, y: -0.5, faces: inwards(scene) }),

  perform({ board, at, targets }, animal) {
    const bottom = Math.max(at.y, ...targets.map(({ y }) => y));
    const travel = (bottom - TOP) * CELL_MS;
    animal
      .to(SPRING_MS - 70, { y: TOP - 0.4, lean: -30, stretch: 1.1 }, "ease-out")
      .to(70, { y: TOP, lean: -85, stretch: 0.85 }, "ease-in")
      .to(travel, { y: bottom }, "linear")
      .leap(220, 0.9, { x: at.x, y: bottom - 0.4, lean: 0 });

    const columns = [...new Set(targets.map(({ x }) => x))];
    const wake = columns.flatMap((x) => {
      const foot = { x, y: bottom };
      const look = { count: 9, reach: 1.5, size: [0.55, 0.25], life: 560, fall: 1.8 } as const;
      const splash = spray(["droplet", "fx-drop-6", "fx-drop-3"], foot, look).map((drop) => ({
        ...drop,
        bend: { x: 0, y: -1.3 },
      }));
      return [
        // It starts late, so that the water follows the animal and does not cover it.
        { ...streak("fx-water", { x, y: -0.5 }, foot, 0.95, travel), delay: 60 },
        ...delayed(travel, [shockWave(foot, 3), ...splash]),
      ];
    });
    board.effects.emit(delayed(SPRING_MS, wake));
    board.shake(SPRING_MS + travel, 200);
    return { reaches: ({ y }) => SPRING_MS + (y - TOP - 1) * CELL_MS };
  },
};
