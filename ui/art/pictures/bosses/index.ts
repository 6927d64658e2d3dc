// A boss has one picture that holds its puppet's parts, and two stills put together from them.

import type { Act } from "../../../src/games/journey/boss/puppet-poses.ts";
import {
  ACTS,
  browOf,
  type Move,
  movesOf,
  STARS_WIDTH,
  starsOf,
} from "../../../src/games/journey/boss/puppet-poses.ts";
import {
  MOUTHS,
  type Part,
  RIGS,
  type Rig,
  sheetOf,
} from "../../../src/games/journey/boss/puppet-rigs.ts";
import type { Boss } from "../../../src/protocol";
import { cutOut, type Drawing, outlined, placed } from "../../draw.ts";
import { both, clipped, disc, line, oval, path, starOutline } from "../../toy.ts";
import { BEAR } from "./bear.ts";
import { BOAR } from "./boar.ts";
import { clay, edged, GOLD, INK, lumps, shifted, tilted } from "./clay.ts";
import { CRAB } from "./crab.ts";
import { CROCODILE } from "./crocodile.ts";
import { DODO } from "./dodo.ts";
import { DRAGON } from "./dragon.ts";
import type { Figure } from "./features.ts";
import { PYTHON } from "./python.ts";
import { SCORPION } from "./scorpion.ts";
import { SEAL } from "./seal.ts";
import { TORTOISE } from "./tortoise.ts";

const FIGURES: Record<Boss, Figure> = {
  boar: BOAR,
  seal: SEAL,
  crab: CRAB,
  python: PYTHON,
  dodo: DODO,
  crocodile: CROCODILE,
  dragon: DRAGON,
  scorpion: SCORPION,
  tortoise: TORTOISE,
  bear: BEAR,
};

export function partsOf(kind: Boss): Record<Part, string> {
  const { back, body, arm, otherArm, skin, head, mouth, snout, brow, hat } = FIGURES[kind];
  const { left, y } = RIGS[kind].eyes;
  const edge = (shapes = ""): string => shapes && edged(shapes);
  return {
    back: edge(back),
    body: edge(body),
    arm: edge(arm),
    otherArm: edge(otherArm),
    hat: edge(hat),
    head: edge(head(skin[0])),
    flushedHead: edge(head(skin[1])),
    snout: edge(snout?.(skin[0])),
    flushedSnout: edge(snout?.(skin[1])),
    brow: edge(`<g transform="translate(${left} ${y})">${brow}</g>`),
    ...Object.fromEntries(MOUTHS.map((shape) => [shape, edge(mouth(shape))])),
  } as Record<Part, string>;
}

function moved(shapes: string, move: Move): string {
  const {
    pivot: [px, py],
    x = 0,
    y = 0,
    turn = 0,
    wide = 1,
    tall = 1,
  } = move;
  return `<g transform="translate(${px + x} ${py + y}) rotate(${turn}) scale(${wide} ${tall}) translate(${-px} ${-py})">${shapes}</g>`;
}

function eyesOf({ eyes }: Rig, isDizzy: boolean): string {
  const GLARE = "M-8-7L10 0a10 11.5 0 1 1-18-7z";
  const SPIRAL = "M0 0a2 2 0 0 1 4 0a4.5 4.5 0 0 1-9 0a7 7 0 0 1 14 0a9.5 9.5 0 0 1-15 8";
  const ball = oval(0, 1, 7, 8.2, eyes.iris) + oval(0, 1, 4.4, 5.4, INK) + disc(1, 0, 2.2, "#fff");
  const eye = isDizzy
    ? oval(0, 0, 8.6, 10, "#fff") + line(SPIRAL, INK, 2.2)
    : path(GLARE, "#fff") + clipped(ball, path(GLARE)) + line(GLARE, INK, 1);
  return both(
    `<g transform="translate(${eyes.left} ${eyes.y}) scale(${eyes.radius / 10})">${eye}</g>`,
    (eyes.left + eyes.right) / 2,
  );
}

function posed(kind: Boss, { eyes, mouth, rest }: Act): string {
  const [rig, parts] = [RIGS[kind], partsOf(kind)];
  const moves = movesOf(rig, rest, false);
  const brow = moved(parts.brow, browOf(rig, eyes, false));
  const brows = both(brow, (rig.eyes.left + rig.eyes.right) / 2);
  const face = parts.head + parts[mouth] + eyesOf(rig, eyes === "dizzy") + parts.snout + brows;
  const trunk = (["back", "otherArm", "arm", "body"] as const).map((part) =>
    moved(parts[part], moves[part]),
  );
  const hat = moved(moved(parts.hat, moves.hat), moves.crown);
  return moved(trunk.join("") + moved(face, moves.head) + hat, moves.whole);
}

/** The whole of a boss as it waits, for other pictures to use. */
export function wholeBoss(kind: Boss): string {
  return posed(kind, ACTS.waiting);
}

function sheet(kind: Boss): Drawing {
  const parts = partsOf(kind);
  const { cuts, height } = sheetOf(RIGS[kind]);
  const laidOut = [...cuts].map(([part, { box, corner }]) =>
    shifted(parts[part], corner[0] - box[0], corner[1] - box[1]),
  );
  return { shapes: laidOut.join(""), pixels: 430, height, isSoft: true };
}

function still(shapes: string, pixels: number): Drawing {
  return {
    shapes: outlined(placed(shapes, { y: 51, size: 92 }), "#fff", 1.3),
    pixels,
    height: 100,
    isSoft: true,
  };
}

const STEAM = edged(
  clay(
    both(
      lumps(
        [26, 51, 2.2],
        [20.5, 47, 3.6],
        [13, 41, 6],
        [7.5, 35, 4.6],
        [15, 32, 5.4],
        [9.5, 29, 4],
      ),
    ),
    "#fff",
    2.4,
  ),
);

function stars(): string {
  const star = (x: number, y: number, size: number, turn: number): string =>
    placed(edged(clay(path(starOutline(5, 46, 25)), GOLD, 12)), { x, y, size, turn });
  const orbit = tilted(
    `<ellipse cx="50" cy="50" rx="38" ry="11" fill="none" stroke="#fff3b0" stroke-width="2.4" stroke-dasharray="26 12" stroke-linecap="round"/>`,
    -14,
    50,
    50,
  );
  return orbit + star(13, 57, 23, -12) + star(46, 38, 17, 20) + star(86, 42, 21, 8);
}

function picturesOf(kind: Boss): [string, Drawing][] {
  const [x, y] = starsOf(RIGS[kind]);
  const seeingStars = placed(stars(), { x, y, size: STARS_WIDTH });
  return [
    [`boss-${kind}`, still(wholeBoss(kind), 232)],
    [`boss-${kind}-beaten`, still(posed(kind, ACTS.beaten) + seeingStars, 144)],
    [`boss-${kind}-parts`, sheet(kind)],
  ];
}

const KINDS = Object.keys(FIGURES) as Boss[];

export const BOSSES = {
  ...(Object.fromEntries(KINDS.flatMap(picturesOf)) as Record<
    `boss-${Boss}${"" | "-beaten" | "-parts"}`,
    Drawing
  >),
  "boss-steam": cutOut(STEAM, 280),
  "boss-stars": cutOut(stars(), 200),
};
