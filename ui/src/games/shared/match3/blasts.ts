// What each special and each pairing looks and sounds like.
import type { PictureName } from "../../../../art/names.ts";
import type { Sound } from "../../../audio/cue";
import type { Board } from "../../../kit/board/board";
import { distance, type Point, plus } from "../../../kit/board/cells";
import type { Particle } from "../../../kit/board/particle";
import {
  angleOf,
  confetti,
  delayed,
  glow,
  rays,
  shockWave,
  sparks,
  spray,
  streak,
  towards,
  withTrail,
} from "../../../kit/board/sprays";
import type { Blast, Cell } from "../../../protocol";
import { DROPS, keyOfTile, pictureOfTile } from "./pictures";

/** Between a special being caught and its firing, or between two that fire together. */
const RELAY_MS = 70;
const LATEST_START_MS = 1300;
/** Later blasts of one step are seen but not heard, or they would be a din. */
const MOST_HEARD = 5;
const FLIGHT_MS = 560;
/** How long a blast takes to travel one cell. */
const TRAVEL_MS = 40;
/** Cells break together on this beat, since each moment at which any does costs a frame of work. */
const BEAT_MS = 75;
/** A rainbow ball's lightning holds its tiles for this long before they burst. */
export const CHARGE_MS = 260;

const EXHAUST = {
  count: 1,
  reach: 0.3,
  size: [0.45, 0.95],
  life: 420,
  spin: 2,
  fade: 0.7,
} as const;

const ACROSS = { x: 1, y: 0 };
const DOWN = { x: 0, y: 1 };

/** One blast, at its place and time on a board. */
interface Firing {
  board: Board;
  blast: Blast;
  origin: Point;
  delay: number;
}

/** Two rockets fly from a point to the ends of its line, each trailing fire and smoke. */
function rockets({ geometry, effects }: Board, from: Point, way: Point, delay: number): void {
  const [place, cells] = way.x ? [from.x, geometry.width] : [from.y, geometry.height];
  for (const reach of [cells - place - 0.5, -place - 0.5]) {
    const edge = plus(from, { x: way.x * reach, y: way.y * reach });
    const angle = angleOf(from, edge);
    const travel = Math.abs(reach) * TRAVEL_MS;
    const rocket: Particle = {
      picture: "fx-rocket",
      from,
      to: towards(edge, angle, 2),
      angle,
      size: [1.5, 2.1],
      easing: "even",
      life: travel + 2 * TRAVEL_MS,
      fade: 0.15,
      vital: true,
    };
    const wake = Array.from({ length: Math.floor(Math.abs(reach) / 1.5) }, (_, index) => {
      const passed = 1.5 * index + 1;
      const at = towards(from, angle, passed);
      return delayed(passed * TRAVEL_MS, spray(["fx-smoke"], at, EXHAUST));
    });
    const beam = streak("fx-beam", from, edge, 0.6, travel);
    effects.emit(delayed(delay, [beam, ...wake.flat(), rocket]));
  }
}

/** Rockets along each of `ways`, on lines at these offsets from the origin. */
function lines(ways: Point[], offsets = [0]) {
  return ({ board, origin, delay }: Firing): void => {
    for (const way of ways) {
      for (const offset of offsets) {
        const from = plus(origin, { x: way.y * offset, y: way.x * offset });
        if (board.geometry.cellAt(from)) rockets(board, from, way, delay);
      }
    }
    board.effects.emit(delayed(delay, [glow(origin, 2.2)]));
  };
}

/** Lightning from a rainbow ball to each tile that it takes. */
export function showLightning(board: Board, cells: Cell[], from: Point, delay: number): void {
  const life = CHARGE_MS + 240;
  const targets = cells.map((cell) => board.geometry.pointOf(cell));
  const bolts = targets.flatMap((to): Particle[] => {
    const travel = distance(from, to) * TRAVEL_MS;
    return [
      { ...streak("fx-bolt", from, to, 0.62, travel), life: travel + CHARGE_MS + 100, fade: 0.3 },
      {
        picture: "fx-spark",
        from: to,
        size: [0.5, 1.5],
        spin: 2,
        delay: travel,
        life: CHARGE_MS + 80,
      },
    ];
  });
  const bomb: Particle = {
    picture: "tile-bomb",
    from,
    size: [1, 1.7],
    spin: 9,
    life,
    fade: 0.2,
    vital: true,
  };
  board.effects.emit(delayed(delay, [...bolts, rays(from, 3.6, life), bomb]));
}

/** A fireball as wide as what it clears. */
function showExplosion(board: Board, from: Point, width: number, delay: number): void {
  const [count, reach] = [Math.round(width * 1.6), width * 0.36];
  const smoke = spray(["fx-smoke"], from, {
    count,
    reach: reach * 1.2,
    size: [0.6, 1.2],
    life: 620,
    spin: 1.5,
    fall: -0.4,
    fade: 0.6,
  });
  const fire = spray(["fx-fire"], from, {
    count,
    reach,
    size: [0.9, 1.6],
    life: 400,
    spin: 2,
    fade: 0.5,
  });
  board.effects.emit(
    delayed(delay, [shockWave(from, width * 1.15), ...sparks(from, count, width * 0.6)]),
  );
  board.effects.flash([...smoke, ...fire, { ...glow(from, width * 1.1), calm: true }], delay);
  board.shake(delay, 60 * width);
}

function flight({ board, blast, origin: from, delay }: Firing): void {
  const to = board.geometry.pointOf(blast.target ?? blast.origin);
  const facing = to.x > from.x ? -1 : 1;
  const bend = { x: facing * 0.9, y: -1.3 };
  const way = { from, to, bend, easing: "both", life: FLIGHT_MS, fade: 0.02, vital: true } as const;
  const bee: Particle = {
    ...way,
    picture: "fx-bee",
    size: [1.45, 1.1],
    length: [1.45 * facing, 1.1 * facing],
  };
  const below = { x: 0, y: 0.8 };
  const cargo = (blast.carries ? [blast.carries] : []).map(
    (tile): Particle => ({
      ...way,
      picture: pictureOfTile(keyOfTile(tile)),
      from: plus(from, below),
      size: [0.85, 1],
    }),
  );
  const sting = [{ ...glow(to, 2), calm: true }, shockWave(to, 2.2, 340), ...sparks(to, 4, 1)];
  board.effects.emit(
    delayed(delay, [...cargo, ...withTrail(bee, 5), ...delayed(FLIGHT_MS, sting)]),
  );
}

function wholeBoard({ board, origin, delay }: Firing): void {
  const waves = [0, 110, 220].flatMap((wait) => delayed(wait, [shockWave(origin, 15, 640)]));
  board.effects.emit(delayed(delay, [...waves, ...confetti(origin, 40, 6)]));
}

/** A power's own blast is shown by its animal. */
const SHOWS: Record<
  Exclude<Blast["kind"], "power">,
  { sound: Sound; draw(firing: Firing): void }
> = {
  row: { sound: "stripe", draw: lines([ACROSS]) },
  column: { sound: "stripe", draw: lines([DOWN]) },
  cross: { sound: "cross", draw: lines([ACROSS, DOWN]) },
  wideCross: { sound: "pairWideCross", draw: lines([ACROSS, DOWN], [-1, 0, 1]) },
  colour: {
    sound: "colour",
    draw: ({ board, blast, origin, delay }) => showLightning(board, blast.cells, origin, delay),
  },
  area: {
    sound: "burst",
    draw: ({ board, origin, delay }) => showExplosion(board, origin, 4.4, delay),
  },
  wideArea: {
    sound: "pairBurst",
    draw: ({ board, origin, delay }) => showExplosion(board, origin, 8, delay),
  },
  bee: { sound: "bee", draw: flight },
  board: { sound: "pairBoard", draw: wholeBoard },
};

/** What the blasts throw, beyond what any match does. A board loads these before it needs them. */
export const BLAST_PICTURES: PictureName[] = [
  ...DROPS,
  "fx-beam",
  "fx-bolt",
  "fx-glow",
  "fx-rays",
  "fx-ring",
  "fx-rocket",
  "fx-smoke",
  "fx-spark",
  "fx-star",
];

/**
 * Draws each blast as the one before reaches it, and returns when each cell is first reached. The
 * first blast of a pairing is not sounded, since the pairing has a sound of its own. An animal
 * draws its power's blast, and says through `powerReaches` when it gets to each cell.
 */
export function showBlasts(
  board: Board,
  blasts: Blast[],
  paired: boolean,
  powerReaches: (cell: Cell) => number = () => 0,
): Map<Cell, number> {
  const reached = new Map<Cell, number>();
  const sound = (sound: Sound, delay: number, index: number): void => {
    if (index < MOST_HEARD)
      board.stage.cue(
        { sound, delay: delay * board.stage.pace },
        index === 0 ? "special" : undefined,
      );
  };
  blasts.forEach((blast, index) => {
    const caught = reached.get(blast.origin);
    const delay = Math.min(
      caught === undefined ? index * RELAY_MS : caught + RELAY_MS,
      LATEST_START_MS,
    );
    const origin = board.geometry.pointOf(blast.origin);
    const show = blast.kind === "power" ? undefined : SHOWS[blast.kind];
    show?.draw({ board, blast, origin, delay });
    if (show && (index > 0 || !paired)) sound(show.sound, delay, index);
    if (blast.target) sound("beeHit", delay + FLIGHT_MS, index + 1);
    for (const cell of [blast.origin, ...blast.cells]) {
      const charge = blast.kind === "colour" ? CHARGE_MS : 0;
      const travel = TRAVEL_MS * distance(origin, board.geometry.pointOf(cell));
      const flight = cell === blast.target ? FLIGHT_MS : travel + charge;
      const arrival = show ? delay + flight : powerReaches(cell);
      reached.set(cell, Math.min(arrival, reached.get(cell) ?? arrival));
    }
  });
  return new Map([...reached].map(([cell, time]) => [cell, Math.round(time / BEAT_MS) * BEAT_MS]));
}
