import type { Signal } from "@preact/signals";
import { pop, SOUNDS } from "../audio/sounds";
import type { Board } from "../board/board";
import { centreOf, type Point } from "../board/cells";
import type { Motion } from "../board/motion";
import type { Timing } from "../board/sprite";
import type { HapticKind } from "../platform";
import type { Cell, Match3Event, Swap } from "../protocol";
import { showBlasts } from "./blasts";
import { cheerClear, cheerLevel, cheerReshuffle } from "./cheers";
import type { TileView } from "./game";
import type { EventOf } from "./script";
import { isSpecial, type Tiles } from "./tiles";

const SLIDE: Timing = { duration: 140 };
export const ARRIVE: Timing = { duration: 220, calm: "fade-in" };
const SWELL_MS = 100;
const POP_MS = 130;
/** A fall of one cell. Longer ones take the square root longer, as under gravity. */
const FALL_MS = 165;
export const GRAVITY = "cubic-bezier(0.33, 0, 0.67, 0.33)";
/** Each step of a chain is this much quicker than the one before, down to `QUICKEST`. */
const QUICKENING = 0.07;
const QUICKEST = 0.58;

function touchFor(chain: number): HapticKind {
  if (chain === 1) return "match";
  return chain < 4 ? "chain" : "bigChain";
}

/** Turns the events of a script into motion. */
export class Playback {
  constructor(
    protected readonly board: Board,
    protected readonly tiles: Tiles,
    protected readonly score: Signal<number>,
  ) {}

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
        return cheerLevel(this.board, event.level);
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
  async bounce(swap: Swap): Promise<void> {
    await this.exchange(swap);
    this.board.stage.cue(SOUNDS.refusal, "refusal");
    await this.exchange({ from: swap.to, to: swap.from }, false);
  }

  /** Before specials fire: two of them meet where it starts, and any other pair goes home. */
  async windUp(
    { from, to }: Swap,
    before: TileView,
    first: Match3Event | undefined,
  ): Promise<void> {
    const origin =
      first?.type === "clear"
        ? first.blasts[0]?.origin
        : first?.type === "transform" && first.origin;
    if (!origin) return;
    const meet = [from, to].every((cell) => isSpecial(before.tiles[cell]));
    await this.board.stage.play(
      [from, to].map((cell) => this.slide(cell, meet ? origin : cell, SLIDE)),
    );
  }

  /** What else happens as the tiles of a step pop, given when each cell is reached. */
  protected alongside(_clear: EventOf<"clear">, _delayOf: (cell: Cell) => number): Motion[] {
    return [];
  }

  private async exchange({ from, to }: Swap, sounded = true): Promise<void> {
    const moved = this.tiles.at(from);
    this.tiles.relocate([
      { from, to },
      { from: to, to: from },
    ]);
    if (sounded) this.board.stage.cue(SOUNDS.swap);
    moved.raise(true);
    await this.board.stage.play([from, to].map((cell) => this.slide(cell, cell, SLIDE)));
    moved.raise(false);
  }

  private async clear(clear: EventOf<"clear">): Promise<void> {
    const { stage, effects } = this.board;
    const { cells, blasts, chain } = clear;
    stage.tempo = Math.max(QUICKEST, 1 - QUICKENING * (chain - 1));
    await stage.play(
      cells.map((cell) => this.tiles.at(cell).act("swell", { duration: SWELL_MS, holds: true })),
    );

    const reached = showBlasts(this.board, blasts);
    const delayOf = (cell: Cell): number => reached.get(cell) ?? 0;
    if (blasts.length === 0) stage.cue(pop(chain), touchFor(chain));
    this.score.value += clear.points;
    cheerClear(this.board, clear);
    if (!stage.hurried) {
      const bursts = cells.map((cell) => ({
        point: this.pointOf(cell),
        colour: this.tiles.colourAt(cell),
        delay: delayOf(cell),
      }));
      effects.scatter(bursts, Math.min(1 + chain, 3), 1 + Math.min(chain, 6) / 10);
      for (const run of clear.runs)
        effects.show("ring", centreOf(run.map((cell) => this.pointOf(cell))), { duration: 340 });
    }
    const pops = cells.map((cell) =>
      this.tiles.at(cell).act("pop", {
        duration: POP_MS,
        delay: delayOf(cell),
        easing: "ease-in",
        holds: true,
        calm: "fade-out",
      }),
    );
    await stage.play([...pops, ...this.alongside(clear, delayOf)], this.drawTogether(clear));

    for (const cell of cells) this.tiles.remove(cell);
    if (clear.made.length === 0) return;
    stage.cue(SOUNDS.specialMade, "special");
    await stage.play(
      clear.made.map(({ cell, tile }) => this.tiles.add(cell, tile).act("arrive", ARRIVE)),
    );
  }

  /** The tiles of a long run rush into the special that they make. */
  private drawTogether({ made, runs, cells }: EventOf<"clear">): Motion[] {
    return made.flatMap(({ cell: target }) =>
      (runs.find((run) => run.includes(target)) ?? [])
        .filter((cell) => cells.includes(cell))
        .map((cell) => this.slide(cell, target, { duration: POP_MS, calm: undefined })),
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

    const falls: Motion[] = [];
    const landings: Motion[] = [];
    for (const cell of [...moves.map(({ to }) => to), ...spawns.map(({ cell }) => cell)]) {
      const sprite = this.tiles.at(cell);
      const duration = FALL_MS * Math.sqrt(this.pointOf(cell).y - sprite.point.y);
      falls.push(this.slide(cell, cell, { duration, easing: GRAVITY }));
      landings.push(sprite.act("land", { duration: 170, delay: duration }));
    }
    await this.board.stage.play(falls, this.board.stage.hurried ? [] : landings);
    this.board.stage.cue(SOUNDS.land);
  }

  private async reshuffle({ moves, tiles }: EventOf<"reshuffle">): Promise<void> {
    const { stage, geometry } = this.board;
    stage.tempo = 1;
    cheerReshuffle(this.board);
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
