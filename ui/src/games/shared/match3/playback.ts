import type { Signal } from "@preact/signals";
import type { Board } from "../../../kit/board/board";
import { centreOf, type Point } from "../../../kit/board/cells";
import { isSparing } from "../../../kit/board/detail";
import type { Motion } from "../../../kit/board/motion";
import type { Particle } from "../../../kit/board/particle";
import { delayed, glow, rays, shockWave, sparks, spray } from "../../../kit/board/sprays";
import type { Timing } from "../../../kit/board/sprite";
import type { Beat } from "../../../kit/board/stage";
import type { HapticKind } from "../../../platform";
import type { Advice, Blast, Cell, FromTo, Match3Event } from "../../../protocol";
import { BLAST_PICTURES, showBlasts } from "./blasts";
import { type FallPath, GRAVITY, playFalls } from "./falls";
import { hitPairing, pairingOf, windUpPairing } from "./pairings";
import { COLOURS, DROPS } from "./pictures";
import { Praise } from "./praise";
import type { EventOf, TileView } from "./script";
import { isSpecial, type Tiles } from "./tiles";

const SLIDE: Timing = { duration: 140 };
export const ARRIVE: Timing = { duration: 220, calm: "fade-in" };
/** A matched tile swells for about half of this, and then shrinks away. */
const POP_MS = 200;
/** A blast gives it less warning. */
const BLASTED_MS = 150;
/** A slow device cannot start a step and redraw the panel in one frame. */
const PANEL_LAG_MS = 70;
/** The drops that one step throws, shared among its tiles. */
const DROPS_A_STEP = 36;
/** A fall of one cell. Longer ones take the square root longer, as under gravity. */
const FALL_MS = 150;
/** Each step of a chain is this much quicker than the one before, down to `QUICKEST`. */
const QUICKENING = 0.07;
const QUICKEST = 0.58;

function touchFor(chain: number): HapticKind {
  if (chain === 1) return "match";
  return chain < 4 ? "chain" : "bigChain";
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
    board.thrown.push(...BLAST_PICTURES);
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

  /** `burstAt` gives the moment at which the step breaks each cell. */
  protected alongside(_clear: EventOf<"clear">, _burstAt: (cell: Cell) => number): PopEffects {
    return { motions: [], beats: [] };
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

    const pops = cells.map((cell) =>
      this.tiles
        .at(cell)
        .act("pop", { duration, delay: reached.get(cell), holds: true, calm: "fade-out" }),
    );
    const { motions, beats, scoresAfter } = this.alongside(clear, burstAt);
    const tell = (): void => {
      this.score.value += clear.points;
      this.praise.step(clear, this.callsOut ? clear.callOuts : []);
    };
    const lag = scoresAfter ?? (isSparing.peek() ? PANEL_LAG_MS : 0);
    if (lag > 0) beats.push({ delay: lag, run: tell });
    else tell();
    effects.emit(this.splashes(clear, burstAt));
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

  /** Each coloured tile bursts into drops, and a matched one into light as well. */
  private splashes(
    { cells, runs, chain }: EventOf<"clear">,
    burstAt: (cell: Cell) => number,
  ): Particle[] {
    const count = Math.min(4, Math.ceil(DROPS_A_STEP / cells.length));
    const look = {
      count,
      reach: 0.8 + Math.min(chain, 6) / 14,
      size: [0.44, 0.14],
      life: 430,
      fall: 0.7,
      fade: 0.2,
    } as const;
    const matched = new Set(runs.flat());
    return cells.flatMap((cell) => {
      const drop = DROPS[COLOURS.indexOf(this.tiles.nameAt(cell))];
      if (!drop) return [];
      const point = this.pointOf(cell);
      const light = matched.has(cell) ? [glow(point, 1.25, 200)] : [];
      return delayed(burstAt(cell), [...light, ...spray([drop], point, look)]);
    });
  }

  /** The tiles of a long run rush into the special that they make. */
  private drawTogether({ made, runs, cells }: EventOf<"clear">): Motion[] {
    return made.flatMap(({ cell: target }) =>
      (runs.find((run) => run.includes(target)) ?? [])
        .filter((cell) => cells.includes(cell))
        .map((cell) =>
          this.slide(cell, target, { duration: POP_MS, easing: "ease-in", calm: undefined }),
        ),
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
