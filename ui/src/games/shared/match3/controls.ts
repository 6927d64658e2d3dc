import { feedback } from "../../../audio/feedback";
import type { Board } from "../../../kit/board/board";
import { distance, type Point, plus } from "../../../kit/board/cells";
import type { Controls, Drag } from "../../../kit/board/input";
import type { Cell, FromTo } from "../../../protocol";
import type { Tiles } from "./tiles";

/** How far, in cells, a tile goes before the swap plays under the finger. */
const SWAPS_AT = 0.5;
/** A shorter flick still swaps when the finger lifts. */
const FLICKS_AT = 0.22;
/** How far a tile gives when there is nothing to swap it with. */
const GIVE = 0.12;

/** What the controls need of the game. */
export interface SwapGame {
  /** False for a tile that is moving or soon will, and once the game has ended. */
  isFree(cell: Cell): boolean;
  /** What a special would clear; empty for a plain swap. */
  preview(swap: FromTo): Cell[];
  swap(swap: FromTo): void;
  /** For a game where a tap fires a special. */
  canFire?(cell: Cell): boolean;
  fire?(cell: Cell): void;
  /** Answers true if a tap was for something else than a swap, such as a power's aim. */
  takeTap?(cell: Cell): boolean;
  /** A finger went down on a tile that is not free. */
  onBlockedTouch?(cell: Cell): void;
  /** A tile is held, and has been drawn so. */
  onPickUp(cell: Cell): void;
  /** The player touched the board. */
  onTouch(): void;
}

/** A drag, reduced to its stronger axis. */
function pull(offset: Point): { way: Point; length: number } {
  const across = Math.abs(offset.x) >= Math.abs(offset.y);
  const way = across ? { x: Math.sign(offset.x), y: 0 } : { x: 0, y: Math.sign(offset.y) };
  return { way, length: Math.min(1, Math.abs(across ? offset.x : offset.y)) };
}

/** Turns taps, swipes and keys into swaps. */
export class SwapControls implements Controls {
  private selected: Cell | null = null;
  /** The tile under the finger, and the neighbour that it is pushing aside. */
  private held: { from: Cell; to: Cell | null } | null = null;

  constructor(
    private readonly board: Board,
    private readonly tiles: Tiles,
    private readonly game: SwapGame,
  ) {}

  grab(from: Cell): Drag | null {
    this.game.onTouch();
    if (!this.game.isFree(from)) {
      this.game.onBlockedTouch?.(from);
      return null;
    }
    const held = { from, to: null };
    this.held = held;
    const sprite = this.tiles.at(from);
    const inNextFrame = (change: () => void) =>
      requestAnimationFrame(() => this.held === held && change());
    // The first frame only moves the tile. A change before it would restyle the board twice, and
    // to put the tile on top repaints all the others.
    inNextFrame(() => {
      sprite.hold(sprite.point);
      inNextFrame(() => {
        sprite.putOnTop();
        this.game.onPickUp(from);
      });
    });
    const whileHeld = (action: (offset: Point) => void) => (offset: Point) => {
      if (this.held === held) action(offset);
    };
    return {
      move: whileHeld((offset) => this.follow(offset)),
      drop: whileHeld((offset) => {
        // Even if the tile goes back, or the next tap would finish a swap that was given up.
        this.select(null);
        this.endDrag(pull(offset).length >= FLICKS_AT);
      }),
      cancel: () => this.held === held && this.endDrag(false),
    };
  }

  tap(cell: Cell): void {
    const { selected, board, game } = this;
    if (game.takeTap?.(cell)) return;
    game.onTouch();
    if (!game.isFree(cell)) return;
    if (
      selected &&
      distance(board.geometry.pointOf(selected), board.geometry.pointOf(cell)) === 1
    ) {
      this.push(selected, cell);
      return;
    }
    const fires = game.canFire?.(cell);
    this.select(fires || cell === selected ? null : cell);
    if (fires) game.fire?.(cell);
    else feedback("select", "select");
  }

  push(from: Cell, to: Cell): void {
    if (!this.game.isFree(from) || !this.game.isFree(to)) return;
    this.release();
    this.game.swap({ from, to });
  }

  /** Lets go of whatever is held or selected, before the board changes under it. */
  release(): void {
    this.endDrag(false);
    this.select(null);
  }

  cellToRehearse(): Cell | undefined {
    return this.tiles.all().find(([cell]) => this.game.isFree(cell))?.[0];
  }

  private follow(offset: Point): void {
    const { held, board, game } = this;
    if (!held) return;
    const { way, length } = pull(offset);
    const next = length > 0 ? board.geometry.step(held.from, way) : null;
    const to = next && game.isFree(next) ? next : null;
    if (held.to && held.to !== to) this.snapBack([held.to]);
    held.to = to;

    this.shift(held.from, way, to ? length : Math.min(length, GIVE));
    if (to) this.shift(to, way, -length);
    const preview = to && length >= FLICKS_AT ? game.preview({ from: held.from, to }) : [];
    board.grid.mark("previewed", preview);
    // A special waits for the finger to lift, so that its preview can be weighed and taken back.
    if (to && length >= SWAPS_AT && preview.length === 0) this.endDrag(true);
  }

  private endDrag(swaps: boolean): void {
    if (!this.held) return;
    const { from, to } = this.held;
    this.held = null;
    this.board.grid.mark("previewed", []);
    if (swaps && to) this.push(from, to);
    else this.snapBack(to ? [from, to] : [from]);
  }

  private shift(cell: Cell, way: Point, length: number): void {
    const sprite = this.tiles.at(cell);
    this.tiles.aim(cell, way);
    const point = plus(this.board.geometry.pointOf(cell), { x: way.x * length, y: way.y * length });
    sprite.element.style.animation = "";
    if (cell === this.held?.from) sprite.hold(point);
    else sprite.place(point);
  }

  private snapBack(cells: Cell[]): void {
    const { stage, geometry } = this.board;
    for (const cell of cells) this.tiles.aim(cell, { x: 1, y: 0 });
    const timing = { duration: 110, calm: undefined };
    stage.start(cells.map((cell) => this.tiles.at(cell).slideTo(geometry.pointOf(cell), timing)));
  }

  private select(cell: Cell | null): void {
    if (this.selected) this.tiles.at(this.selected).choose(false);
    if (cell) this.tiles.at(cell).choose(true);
    this.selected = cell;
    this.board.grid.select(cell);
  }
}
