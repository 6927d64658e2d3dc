// It puts its nose down and scrabbles, the earth flies, and it jumps for joy at what it finds.
import type { Particle } from "../../../../kit/board/particle";
import { between, rays } from "../../../../kit/board/sprays";
import { type Act, inwards } from "./act";

const DIG_MS = 480;
const CLODS = 18;

export const dig: Act = {
  throws: ["fx-dirt"],

  stand(scene) {
    const side = inwards(scene);
    return { x: scene.at.x + side * 1.15, y: scene.at.y - 0.4, faces: -side };
  },

  perform({ board, at }, animal) {
    const { x, y, faces } = animal.pose;
    animal
      .repeat(
        5,
        DIG_MS / 10,
        { x: x + faces * 0.15, lean: -38, stretch: 0.92 },
        { x, lean: -24, stretch: 1.04 },
      )
      .leap(260, 0.9, { x: x - faces * 0.5, y, lean: 10 });

    const clods = Array.from(
      { length: CLODS },
      (_, index): Particle => ({
        picture: "fx-dirt",
        from: { x: at.x, y: at.y + 0.2 },
        to: { x: at.x - faces * between(-1.2, 3), y: at.y - between(0, 0.6) },
        bend: { x: 0, y: -between(0.8, 1.7) },
        size: [between(0.35, 0.6), 0.3],
        spin: 5,
        easing: "even",
        fall: 0.8,
        delay: (DIG_MS * index) / CLODS,
        life: 420,
        fade: 0.2,
      }),
    );
    const mound: Particle = {
      picture: "fx-dirt",
      from: at,
      size: [0.4, 1.25],
      life: DIG_MS + 60,
      fade: 0.12,
      vital: true,
      calm: true,
    };
    board.effects.emit([mound, ...clods]);
    board.effects.flash([rays(at, 4, 520)], DIG_MS);
    return { reaches: () => DIG_MS };
  },
};
