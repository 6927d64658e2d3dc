// It twirls and spreads a fan of every colour, and a comet from the fan turns each tile.
import type { Point } from "../../../../kit/board/cells";
import type { Particle } from "../../../../kit/board/particle";
import { towards, withTrail } from "../../../../kit/board/sprays";
import { DROPS, pictureOfTile } from "../../../shared/match3/pictures";
import { type Act, inwards, turnOf } from "./act";

const TWIRL_MS = 240;
const COMET_MS = 220;
const VOLLEY_MS = 200;
const PLUMES = 11;

export const dazzle: Act = {
  throws: [],

  // Above the tiles that it turns, so that it hides few of them.
  stand: (scene) => ({ x: scene.at.x, y: Math.max(scene.at.y - 2, -0.4), faces: inwards(scene) }),

  perform({ board, tiles, event, targets }, animal) {
    const { x, y, faces } = animal.pose;
    const heart = { x, y };
    animal
      .to(TWIRL_MS / 2, { faces: -faces, size: 1.9 }, "ease-in")
      .to(TWIRL_MS / 2, { faces, size: 2.3 }, "ease-out")
      .repeat(4, 55, { lean: 6 }, { lean: -6 })
      .to(90, { lean: 0, size: 1.8 });

    const fan = [1.6, 2.1].flatMap((reach) =>
      Array.from({ length: PLUMES }, (_, plume): Particle => {
        const angle = Math.PI * (0.92 + (1.16 * plume) / (PLUMES - 1));
        return {
          picture: DROPS[plume % 5] ?? "fx-spark",
          from: towards(heart, angle, 1.2),
          to: towards(heart, angle, reach),
          size: [0.1, reach * 0.22],
          length: [0.1, reach * 0.36],
          angle,
          delay: TWIRL_MS / 2 + plume * 10,
          travel: 220,
          life: 560,
          fade: 0.25,
        };
      }),
    );
    const reaches = (point: Point): number =>
      TWIRL_MS + COMET_MS + (VOLLEY_MS * turnOf(targets, point)) / Math.max(1, targets.length);
    const picture = pictureOfTile(tiles.nameAt(event.at));
    const comets = targets.flatMap((to) =>
      withTrail(
        {
          picture,
          from: heart,
          to,
          bend: { x: (to.x - x) * 0.4, y: -0.5 },
          size: [0.2, 0.9],
          easing: "both",
          delay: reaches(to) - COMET_MS,
          life: COMET_MS,
          fade: 0.05,
          vital: true,
        },
        2,
      ),
    );
    board.effects.emit([...fan, ...comets]);
    return { reaches };
  },
};
