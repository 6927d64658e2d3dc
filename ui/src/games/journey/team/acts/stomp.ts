// It jumps high, and comes down so hard that the dust flies.
import { delayed, shockWave, spray } from "../../../../kit/board/sprays";
import { type Act, inwards } from "./act";

const RISE_MS = 160;
const DROP_MS = 70;
const BLOW_MS = RISE_MS + DROP_MS;

export const stomp: Act = {
  throws: ["fx-dirt"],

  stand: (scene) => ({ x: scene.at.x, y: scene.at.y - 0.3, faces: inwards(scene), size: 2.1 }),

  perform({ board, at }, animal) {
    const { y } = animal.pose;
    animal
      .to(RISE_MS, { y: y - 1.9, size: 2.7, lean: 16, stretch: 1.1 }, "ease-out")
      .to(DROP_MS, { y, size: 2.3, lean: 0, stretch: 1.15 }, "ease-in")
      .to(40, { stretch: 0.68 }, "ease-out")
      .to(80, { size: 2.1, stretch: 1 });

    const feet = { x: at.x, y: at.y + 0.4 };
    // The dust starts at the edge of the patch, where it does not hide the animal.
    const dust = spray(["fx-smoke"], feet, {
      count: 10,
      reach: 1,
      size: [0.9, 0.5],
      life: 460,
    }).map((puff, index) => {
      const way = { x: Math.cos(index * 0.63), y: Math.sin(index * 0.63) * 0.75 };
      const out = (reach: number) => ({ x: feet.x + way.x * reach, y: feet.y + way.y * reach });
      return { ...puff, from: out(1.3), to: out(2.3) };
    });
    const clods = { count: 8, reach: 2.2, size: [0.3, 0.2], life: 520, fall: 1.4 } as const;
    board.effects.emit(
      delayed(BLOW_MS, [shockWave(at, 5.2), ...dust, ...spray(["fx-dirt"], feet, clods)]),
    );
    board.shake(BLOW_MS, 240);
    return { reaches: () => BLOW_MS - 50 };
  },
};
