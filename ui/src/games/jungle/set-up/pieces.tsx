import { signal } from "@preact/signals";
import { render } from "preact";
import type { Board } from "../../../kit/board/board";
import { distance, type Point } from "../../../kit/board/cells";
import type { Motion } from "../../../kit/board/motion";
import type { Cell, JungleDraft, Piece } from "../../../protocol";
import { land, prepareLandings } from "../../shared/turns/landing";
import { Token } from "../../shared/turns/token";
import { hide, keyOf, Tokens } from "../../shared/turns/tokens";
import { standOn } from "../pieces";
import { type Draft, placeOf } from "./draft";

const SHORTEST_FLIGHT_MS = 110;
const FLIGHT_MS_A_CELL = 28;

/** The animals of the set-up board, which fly between their squares and their slots in the trays. */
export class LoosePieces extends Tokens {
  /** Each animal's slot, by its key. */
  readonly slots = new Map<string, HTMLElement>();
  /** The keys of those that are not in their slots: on the board, in the air or under a finger. */
  readonly out = signal<string[]>([]);
  held: Piece | null = null;
  private pieces: Draft["pieces"];

  constructor(
    board: Board,
    private judged: JungleDraft,
  ) {
    super(board);
    prepareLandings(board);
    this.pieces = judged.pieces;
    for (const piece of judged.animals) hide(this.spriteOf(piece));
    for (const [cell, piece] of Object.entries(judged.pieces))
      standOn(this.put(piece, cell), judged.terrain[cell]);
    this.noteWhoIsOut();
  }

  /** A house rule can change the ranks. */
  showRanks(judged: JungleDraft): void {
    this.judged = judged;
    for (const piece of judged.animals) render(<Token piece={piece} />, this.spriteOf(piece).face);
  }

  /** Draws an animal under a finger. It is smaller where letting go would take it off. */
  hold(piece: Piece, point: Point, isOffBoard: boolean): void {
    const sprite = this.spriteOf(piece);
    if (!this.held) {
      this.held = piece;
      this.takeOut(piece);
      standOn(sprite, undefined);
      sprite.putOnTop();
    }
    sprite.hold(point);
    sprite.element.classList.toggle("off-board", isOffBoard);
  }

  /** Lets go of what is held, and flies every animal to where it now belongs. */
  async show(pieces: Draft["pieces"]): Promise<void> {
    const [before, held] = [this.pieces, this.held && keyOf(this.held)];
    [this.pieces, this.held] = [pieces, null];
    const movers = this.judged.animals.filter(
      (piece) => keyOf(piece) === held || placeOf(before, piece) !== placeOf(pieces, piece),
    );
    await this.board.stage.play(movers.map((piece) => this.fly(piece)));
    for (const piece of movers) {
      const isHeld = this.held !== null && keyOf(this.held) === keyOf(piece);
      this.spriteOf(piece).raise(false);
      if (!isHeld && !placeOf(this.pieces, piece)) hide(this.spriteOf(piece));
    }
    this.noteWhoIsOut();
  }

  /** The thud or the splash of an animal that has been put down. A den has nothing to celebrate. */
  touchDown(piece: Piece, cell: Cell): void {
    const ground = this.judged.terrain[cell];
    const ply = { from: cell, to: cell, piece, captured: null, jump: true };
    land(this.board, ply, ground?.kind === "den" ? undefined : ground);
    this.board.stage.start([this.spriteOf(piece).act("land", { duration: 200 })]);
  }

  wiggle(cells: Cell[]): void {
    const sprites = cells
      .flatMap((cell) => this.pieces[cell] ?? [])
      .map((one) => this.spriteOf(one));
    this.board.stage.start(sprites.map((sprite) => sprite.act("wiggle", { duration: 340 })));
  }

  private fly(piece: Piece): Motion {
    const [sprite, cell] = [this.spriteOf(piece), placeOf(this.pieces, piece)];
    this.takeOut(piece);
    const to = cell ? this.board.geometry.pointOf(cell) : this.slotOf(piece);
    standOn(sprite, cell ? this.judged.terrain[cell] : undefined);
    sprite.element.classList.toggle("off-board", !cell);
    sprite.raise(true);
    const duration = SHORTEST_FLIGHT_MS + FLIGHT_MS_A_CELL * distance(sprite.point, to);
    return sprite.slideTo(to, { duration });
  }

  /** The sprite takes over from the picture in the slot. */
  private takeOut(piece: Piece): void {
    const sprite = this.spriteOf(piece);
    if (!sprite.element.hidden) return;
    sprite.place(this.slotOf(piece));
    sprite.element.hidden = false;
    this.noteWhoIsOut();
  }

  private slotOf(piece: Piece): Point {
    const slot = this.slots.get(keyOf(piece));
    return slot ? this.board.pointOver(slot) : this.board.geometry.centre;
  }

  private noteWhoIsOut(): void {
    const isOut = (piece: Piece): boolean => !this.spriteOf(piece).element.hidden;
    this.out.value = this.judged.animals.filter(isOut).map(keyOf);
  }
}
