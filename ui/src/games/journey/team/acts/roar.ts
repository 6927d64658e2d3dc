// It draws a deep breath and roars at the special, which is shaken into two.
import type { Particle } from "../../../../kit/board/particle";
import { delayed, rays } from "../../../../kit/board/sprays";
import { pictureOfTile } from "../../../shared/match3/pictures";
import { type Act, inwards } from "./act";

const BREATH_MS = 200;
const ROAR_MS = 420;

export const roar: Act = {
  throws: [],

  stand(scene) {
    const side = inwards(scene);
    return { x: scene.at.x + side * 2.4, y: scene.at.y - 0.2, faces: -side, size: 1.9 };
  },

  perform({ board, tiles, event, at }, animal) {
    const { x, y, faces } = animal.pose;
    animal
      .to(BREATH_MS, { x: x - faces * 0.35, size: 2.1, lean: 22, stretch: 1.12 })
      .to(70, { x, size: 3, lean: -4, stretch: 0.94 }, "ease-out")
      .repeat(5, 35, { y: y - 0.07, lean: 1 }, { y, lean: -4 })
      .to(110, { size: 1.9, lean: 0, stretch: 1 });

    const waves = [0, 30, 110, 140, 220, 250].map(
      (delay): Particle => ({
        picture: "fx-ring",
        from: { x: x + faces * 1.2, y },
        to: { x: at.x + faces * 1.2, y: at.y },
        size: [0.8, 4.2],
        length: [0.4, 1.7],
        easing: "even",
        delay,
        life: 300,
        vital: true,
      }),
    );
    const picture = pictureOfTile(tiles.nameAt(event.at));
    const twins = [-1, 1].map(
      (side): Particle => ({
        picture,
        from: at,
        bend: { x: 0, y: side * 0.9 },
        size: [1, 1.6],
        easing: "even",
        life: ROAR_MS,
        fade: 0.05,
        vital: true,
      }),
    );
    board.effects.emit(delayed(BREATH_MS, [...waves, ...twins]));
    board.effects.flash([rays(at, 5)], BREATH_MS + ROAR_MS);
    board.shake(BREATH_MS, ROAR_MS);
    const timing = { duration: 60, delay: BREATH_MS, holds: true };
    const split = tiles.at(event.at).act("fade-out", timing);
    return { reaches: () => BREATH_MS + ROAR_MS, motions: [split] };
  },
};
