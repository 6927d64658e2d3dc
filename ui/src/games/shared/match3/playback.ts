import { batch, type Signal, signal } from "@preact/signals";
import type { Board } from "../../../kit/board/board";
import { centreOf, type Point } from "../../../kit/board/cells";
import { isSparing } from "../../../kit/board/detail";
import type { Motion } from "../../../kit/board/motion";
import type { Particle } from "../../../kit/board/particle";
import { delayed, rays, shockWave, sparks } from "../../../kit/board/sprays";
import type { Timing } from "../../../kit/board/sprite";
import type { Beat } from "../../../kit/board/stage";
import type { HapticKind } from "../../../platform";
import type { Advice, Blast, Cell, FromTo, Match3Event } from "../../../protocol";
import { BLAST_PICTURES, showBlasts } from "./blasts";
import { type FallPath, GRAVITY, playFalls } from "./falls";
import { type Flier, flyTo } from "./flights";
import { hitPairing, pairingOf, windUpPairing } from "./pairings";
import { COLOURS } from "./pictures";
import { Praise } from "./praise";
import { bits, hop, reactionPictures, topOfHop } from "./reactions";
import type { EventOf, TileView } from "./script";
import { isSpecial, type Tiles } from "./tiles";

const SLIDE: Timing = { duration: 140 };
export const ARRIVE: Timing = { duration: 220, calm: "fade-in" };
/** A matched tile is gone after this long, and those above it fall. */
const POP_MS = 200;
/** A blast gives it less warning. */
const BLASTED_MS = 150;
/** A slow device cannot start a step and redraw the panel in one frame. */
const PANEL_LAG_MS = 70;
/** The bits that one step throws, shared among its tiles. */
const BITS_A_STEP = 30;
/** In a larger match the animals would hide the board, so they only pop. */
const MOST_HOPPING = 12;
/** A device that cannot keep up draws no more than this. */
const MOST_HOPPING_IF_SPARING = 4;
/** The stars that carry a step's points to the score. */
const STARS = 3;
/** A fall of one cell. Longer ones take the square root longer, as under gravity. */
const FALL_MS = 150;
/** Each step of a chain is this much quicker than the one before, down to `QUICKEST`. */
const QUICKENING = 0.07;
const QUICKEST = 0.58;

function touchFor(chain: number): HapticKind {
  if (chain === 1) return "match";
  return chain < 4 ? "chain" : "bigChain";
}

/** The tiles of a long run rush into the special that they make. */
function mergersOf({ made, runs, cells }: EventOf<"clear">): FromTo[] {
  return made.flatMap(({ cell: to }) =>
    (runs.find((run) => run.includes(to)) ?? [])
      .filter((from) => cells.includes(from))
      .map((from) => ({ from, to })),
  );
}

/** How a step clears its cells. */
export interface Clearing {
  /** The moment at which it breaks a cell. */
  burstAt(cell: Cell): number;
  /** The cells whose animals hop. */
  hopping: Set<Cell>;
}

/** What else happens as the tiles of a step pop. */
export interface PopEffects {
  motions: Motion[];
  beats: Beat[];
  /** Holds the step's points back, for a blow that takes this long to land. */
  scoresAfter?: number;
}

/** Turns the events of a script into motion. */
export class Playback {
  readonly praise: Praise;
  /** Points that are earned, and still on their way to the panel. */
  readonly pointsInFlight = signal(0);
  /** Whether a step's call-outs take the place of its praise. */
  protected readonly callsOut: boolean = true;
  /** True from a pairing's hit until its first blast. */
  protected paired = false;

  constructor(
    protected readonly board: Board,
    protected readonly tiles: Tiles,
    protected readonly score: Signal<number>,
  ) {
    this.praise = new Praise(board);
    board.thrown.push(...BLAST_PICTURES, ...reactionPictures());
  }

  async play(event: Match3Event): Promise<void> {
    switch (event.type) {
      case "swap":
        return this.exchange(event);
      case "clear":
        return this.clear(event);
      case "fall":
        return this.fall(event);
      case "reshuffle":
        return this.reshuffle(event);
      case "levelUp":
        this.board.stage.tempo = 1;
        return this.praise.level(event.level);
    }
  }

  /** Drops a whole new board in from above. */
  deal(view: TileView): Promise<void> {
    this.tiles.settle(view.tiles);
    return this.board.stage.play(
      this.tiles.all().map(([cell, sprite]) => {
        const { x, y } = this.pointOf(cell);
        sprite.reset();
        sprite.place({ x, y: y - view.height - 0.2 });
        const delay = x * 14 + (view.height - y) * 12;
        return sprite.slideTo({ x, y }, { duration: 300, delay, easing: GRAVITY });
      }),
    );
  }

  /** Two tiles change places, think better of it and slide back. */
  async bounce(swap: FromTo): Promise<void> {
    await this.exchange(swap);
    this.board.stage.cue("refusal", "refusal");
    await this.exchange({ from: swap.to, to: swap.from }, false);
  }

  /** Before specials fire: two of them meet where it starts, and any other pair goes home. */
  async windUp(move: Advice, before: TileView, [first]: Match3Event[]): Promise<void> {
    this.praise.beginMove(Object.values(before.tiles));
    if (move.teammate !== undefined) return;
    const [from, to] = [move.from, move.to ?? move.from];
    const [start, end] = [this.pointOf(from), this.pointOf(to)];
    for (const cell of [from, to]) this.tiles.aim(cell, { x: end.x - start.x, y: end.y - start.y });
    const origin =
      first?.type === "clear"
        ? first.blasts[0]?.origin
        : first?.type === "transform" && first.origin;
    if (!origin) return;
    const [one, other] = [before.tiles[from], before.tiles[to]];
    this.paired = from !== to && isSpecial(one) && isSpecial(other);
    if (!this.paired || !one || !other)
      return this.board.stage.play([from, to].map((cell) => this.slide(cell, cell, SLIDE)));
    await windUpPairing(this.board, [this.tiles.at(from), this.tiles.at(to)], this.pointOf(origin));
    hitPairing(this.board, pairingOf(one.kind, other.kind), this.pointOf(origin));
  }

  /** Draws a step's blasts, and returns when each cell is first reached. */
  protected fireBlasts(blasts: Blast[]): Map<Cell, number> {
    return showBlasts(this.board, blasts, this.paired);
  }

  /** What else a step does. With no goals to collect for, its points fly to the score. */
  protected alongside(clear: EventOf<"clear">, clearing: Clearing): PopEffects {
    batch(() => this.sendPoints(clear, clearing));
    return { motions: [], beats: [] };
  }

  private sendPoints({ cells, points }: EventOf<"clear">, { hopping, burstAt }: Clearing): void {
    const stars = Array.from({ length: STARS }, (_, index): Flier => {
      const cell = cells[Math.floor((index * cells.length) / STARS)] as Cell;
      const from = this.pointOf(cell);
      const start = hopping.has(cell) ? topOfHop(from) : { from, delay: burstAt(cell) };
      return { ...start, picture: "fx-star", size: 1 };
    });
    const score = document.querySelector<HTMLElement>('.hud [data-figure="score"] .counter');
    const worth = (count: number): number => Math.round((points * count) / STARS);
    let flying = STARS;
    this.pointsInFlight.value += points;
    const onLanding = (landed: number): void => {
      this.pointsInFlight.value -= worth(flying) - worth(flying - landed);
      flying -= landed;
    };
    // In one wave, since the score counts up by itself.
    flyTo(this.board, score, stars, onLanding, 1);
  }

  private async exchange({ from, to }: FromTo, sounded = true): Promise<void> {
    const moved = this.tiles.at(from);
    this.tiles.relocate([
      { from, to },
      { from: to, to: from },
    ]);
    if (sounded) this.board.stage.cue("swap");
    moved.raise(true);
    await this.board.stage.play([from, to].map((cell) => this.slide(cell, cell, SLIDE)));
    moved.raise(false);
  }

  private async clear(clear: EventOf<"clear">): Promise<void> {
    const { stage, effects } = this.board;
    const { cells, blasts, chain } = clear;
    stage.tempo = Math.max(QUICKEST, 1 - QUICKENING * (chain - 1));
    const reached = this.fireBlasts(blasts);
    this.paired = false;
    const duration = blasts.length > 0 ? BLASTED_MS : POP_MS;
    const burstAt = (cell: Cell): number => (reached.get(cell) ?? 0) + duration * 0.45;
    if (blasts.length === 0)
      stage.cue({ sound: "match", step: chain - 1, delay: 60 * stage.pace }, touchFor(chain));

    const clearing = { burstAt, hopping: this.hoppersOf(clear) };
    const pops = cells.map((cell) =>
      this.tiles.at(cell).act(clearing.hopping.has(cell) ? "crouch" : "pop", {
        duration,
        delay: reached.get(cell),
        holds: true,
        calm: "fade-out",
      }),
    );
    effects.emit(this.reactions(clear, clearing));
    const { motions, beats, scoresAfter } = this.alongside(clear, clearing);
    const tell = (): void => {
      this.score.value += clear.points;
      this.praise.step(clear, this.callsOut ? clear.callOuts : []);
    };
    const lag = scoresAfter ?? (isSparing.peek() ? PANEL_LAG_MS : 0);
    if (lag > 0) beats.push({ delay: lag, run: tell });
    else tell();
    await stage.during(stage.play([...pops, ...motions], this.drawTogether(clear)), beats);

    for (const cell of cells) this.tiles.remove(cell);
    if (clear.made.length === 0) return;
    stage.cue("specialMade", "special");
    for (const { cell } of clear.made) this.sparkle(cell);
    await stage.play(
      clear.made.map(({ cell, tile }) => this.tiles.add(cell, tile).act("arrive", ARRIVE)),
    );
  }

  /** The light in which a special appears. */
  protected sparkle(cell: Cell): void {
    const point = this.pointOf(cell);
    this.board.effects.emit([
      rays(point, 2.6, 320),
      shockWave(point, 2.4, 340),
      ...sparks(point, 4, 1.2),
    ]);
  }

  /** The animals of a plain match hop, unless they make a special or no particle would show it. */
  private hoppersOf(clear: EventOf<"clear">): Set<Cell> {
    const { cells, blasts } = clear;
    if (blasts.length > 0 || this.board.stage.hurried) return new Set();
    const merging = mergersOf(clear).map(({ from }) => from);
    const hopping = cells.filter(
      (cell) => COLOURS.includes(this.tiles.nameAt(cell)) && !merging.includes(cell),
    );
    const most = isSparing.peek() ? MOST_HOPPING_IF_SPARING : MOST_HOPPING;
    return new Set(hopping.length <= most ? hopping : []);
  }

  /** Each animal pops into its own bits: at the top of its hop, or else where it stands. */
  private reactions({ cells, chain }: EventOf<"clear">, clearing: Clearing): Particle[] {
    const count = Math.min(4, Math.ceil(BITS_A_STEP / cells.length));
    const reach = 0.9 + Math.min(chain, 6) / 14;
    return cells.flatMap((cell) => {
      const [colour, point] = [this.tiles.nameAt(cell), this.pointOf(cell)];
      if (!COLOURS.includes(colour)) return [];
      if (clearing.hopping.has(cell)) return hop(colour, point, count, reach);
      return delayed(clearing.burstAt(cell), bits(colour, point, count, reach));
    });
  }

  private drawTogether(clear: EventOf<"clear">): Motion[] {
    return mergersOf(clear).map(({ from, to }) =>
      this.slide(from, to, { duration: POP_MS, easing: "ease-in", calm: undefined }),
    );
  }

  private async fall({ moves, spawns }: EventOf<"fall">): Promise<void> {
    this.tiles.relocate(moves);
    // New tiles queue above their column in the order drawn, lowest first.
    const queued = new Map<number, number>();
    for (const { cell, tile } of spawns) {
      const { x } = this.pointOf(cell);
      const place = (queued.get(x) ?? 0) + 1;
      queued.set(x, place);
      this.tiles.add(cell, tile).place({ x, y: -place - 0.15 });
    }

    const ways = [...moves.map(({ to }) => to), ...spawns.map(({ cell }) => cell)].map(
      (cell): FallPath => {
        const sprite = this.tiles.at(cell);
        const [from, to] = [sprite.point, this.pointOf(cell)];
        const time = FALL_MS * Math.sqrt(to.y - from.y);
        return {
          sprite,
          stops: [
            { time: 0, point: from },
            { time, point: to },
          ],
        };
      },
    );
    await playFalls(this.board, ways);
  }

  private async reshuffle({ moves, tiles }: EventOf<"reshuffle">): Promise<void> {
    const { stage, geometry } = this.board;
    stage.tempo = 1;
    this.praise.reshuffle();
    const huddle = moves.map(({ from: cell }) => {
      const sprite = this.tiles.at(cell);
      const point = centreOf([this.pointOf(cell), geometry.centre, geometry.centre]);
      return sprite.slideTo(point, {
        duration: 380,
        delay: 250,
        easing: "ease-in-out",
        calm: undefined,
      });
    });
    await stage.play(huddle);
    this.tiles.relocate(moves);
    const dealt = this.tiles.settle(tiles).map((cell) => this.tiles.at(cell).act("arrive", ARRIVE));
    await stage.play([...moves.map(({ to }) => this.slide(to, to, { duration: 420 })), ...dealt]);
  }

  /** Slides the tile that belongs to `cell` from wherever it is drawn to `target`. */
  protected slide(cell: Cell, target: Cell, timing: Timing): Motion {
    return this.tiles.at(cell).slideTo(this.pointOf(target), timing);
  }

  protected pointOf(cell: Cell): Point {
    return this.board.geometry.pointOf(cell);
  }
}
