// The tiles fly into its mouth one by one, and it grows round.
import type { Point } from "../../../../kit/board/cells";
import type { Particle } from "../../../../kit/board/particle";
import { delayed, spray } from "../../../../kit/board/sprays";
import { pictureOfTile } from "../../../shared/match3/pictures";
import { type Act, inwards, turnOf } from "./act";

const MEAL_MS = 300;
const FLIGHT_MS = 300;
const BITE_MS = 60;

export const graze: Act = {
  throws: ["heart", "fx-leaf"],

  stand: (scene) => ({ x: scene.at.x, y: scene.at.y - 0.3, faces: inwards(scene) }),

  perform({ board, tiles, event, targets }, animal) {
    const { x, y, faces } = animal.pose;
    const mouth = { x: x + faces * 0.55, y };
    for (const size of [1.75, 1.85, 1.95, 2.05, 2.15])
      animal.to(BITE_MS, { size, lean: -16, stretch: 0.9 }).to(BITE_MS, { lean: 6, stretch: 1 });
    const full = animal.time;
    animal.to(130, { lean: 12, stretch: 0.88 });

    const reaches = (point: Point): number => (MEAL_MS * turnOf(targets, point)) / targets.length;
    const picture = pictureOfTile(tiles.nameAt(event.at));
    const food = targets.map(
      (from): Particle => ({
        picture,
        from,
        to: mouth,
        bend: { x: 0, y: -0.7 },
        size: [1.15, 0.35],
        spin: 4,
        easing: "in",
        delay: reaches(from) + 50,
        life: FLIGHT_MS,
        fade: 0.05,
        vital: true,
      }),
    );
    const look = { count: 2, reach: 0.8, size: [0.32, 0.2], life: 400, spin: 6, fall: 1 } as const;
    const crumbs = [0, 1, 2].flatMap((bite) =>
      delayed(FLIGHT_MS + bite * 2 * BITE_MS, spray(["fx-leaf"], mouth, look)),
    );
    const heart: Particle = {
      picture: "heart",
      from: { x: mouth.x, y: y - 0.7 },
      to: { x: mouth.x, y: y - 1.6 },
      size: [0.3, 1],
      delay: full - 40,
      life: 480,
    };
    board.effects.emit([...food, ...crumbs, heart]);
    return { reaches };
  },
};
