import { render } from "preact";
import type { Board } from "../../../kit/board/board";
import { distance } from "../../../kit/board/cells";
import type { Motion } from "../../../kit/board/motion";
import { Sprite } from "../../../kit/board/sprite";
import type { Cell, FromTo, Piece } from "../../../protocol";
import { settings } from "../../../state/overview";
import { Token } from "./token";

const STEP_MS = 190;
const TURN_MS = 380;

/** Each side has one of each animal, so that names a piece. */
export function keyOf({ side, animal }: Piece): string {
  return `${side} ${animal}`;
}

/** The sprites of the sixteen animals, and the ways in which they move on any board. */
export class Tokens {
  private readonly sprites = new Map<string, Sprite>();

  constructor(protected readonly board: Board) {
    board.whenTurned(() => this.changeEnds());
  }

  spriteOf(piece: Piece): Sprite {
    let sprite = this.sprites.get(keyOf(piece));
    if (!sprite) {
      sprite = new Sprite();
      render(<Token piece={piece} />, sprite.face);
      this.board.sprites.append(sprite.element);
      this.sprites.set(keyOf(piece), sprite);
    }
    return sprite;
  }

  /** The animals that can move hop, which shows whose turn it is and which are theirs. */
  rouse({ pieces, moves }: { pieces: Record<Cell, Piece>; moves: FromTo[] }): void {
    const ready = Object.entries(pieces).filter(([cell]) =>
      moves.some(({ from }) => from === cell),
    );
    this.board.stage.start(
      ready.map(([, piece]) => this.spriteOf(piece).act("hop", { duration: 600, delay: 150 })),
    );
  }

  snapBack(piece: Piece, cell: Cell, refused = false): void {
    const sprite = this.spriteOf(piece);
    const slide = sprite.slideTo(this.board.geometry.pointOf(cell), {
      duration: 130,
      calm: undefined,
    });
    this.board.stage.start(refused ? [slide, sprite.act("wiggle", { duration: 340 })] : [slide]);
  }

  /** Draws exactly these pieces. `held` stays under the player's finger. */
  protected arrange(pieces: Record<Cell, Piece>, held: Cell | null): void {
    const gone = new Set(this.sprites.values());
    for (const [cell, piece] of Object.entries(pieces))
      gone.delete(cell === held ? this.spriteOf(piece) : this.put(piece, cell));
    for (const sprite of gone) hide(sprite);
  }

  /** Gives a "!" to the pieces that could be taken, if the player has asked for that. */
  protected markAttacked(pieces: Record<Cell, Piece>, attacked: Cell[]): void {
    for (const [cell, piece] of Object.entries(pieces)) {
      const endangered = settings.peek().markAttacked && attacked.includes(cell);
      this.spriteOf(piece).element.classList.toggle("attacked", endangered);
    }
  }

  /** A step, which is quicker for a piece that was dragged most of the way. */
  protected stride(piece: Piece, cell: Cell): Promise<void> {
    const left = distance(this.spriteOf(piece).point, this.board.geometry.pointOf(cell));
    return this.travel(piece, cell, "stride", STEP_MS * Math.min(1, 0.3 + left));
  }

  protected async travel(piece: Piece, cell: Cell, gait: string, duration: number): Promise<void> {
    const sprite = this.spriteOf(piece);
    const timing = { duration, easing: "ease-in-out" };
    sprite.raise(true);
    await this.board.stage.play([
      sprite.slideTo(this.board.geometry.pointOf(cell), timing),
      sprite.act(gait, timing),
    ]);
    sprite.raise(false);
  }

  /** Sends pieces flying off the board, each by its own keyframes. */
  protected async knockOut(...fallen: [Piece, keyframes: string][]): Promise<void> {
    const flights = fallen.map(([piece, keyframes]) => {
      const sprite = this.spriteOf(piece);
      sprite.raise(true);
      return sprite.act(keyframes, { duration: 420, holds: true, calm: "fade-out" });
    });
    await this.board.stage.play(flights);
    for (const [piece] of fallen) hide(this.spriteOf(piece));
  }

  protected bringBack(piece: Piece, cell: Cell): void {
    const arrival = this.put(piece, cell).act("arrive", { duration: 240, calm: "fade-in" });
    this.board.stage.start([arrival]);
  }

  private changeEnds(): void {
    const { geometry, stage } = this.board;
    const timing = { duration: TURN_MS, easing: "ease-in-out" };
    const cross = (sprite: Sprite): Motion =>
      sprite.slideTo(geometry.opposite(sprite.point), timing);
    stage.start([...this.sprites.values()].map(cross));
  }

  protected put(piece: Piece, cell: Cell): Sprite {
    const sprite = this.spriteOf(piece);
    sprite.element.hidden = false;
    sprite.place(this.board.geometry.pointOf(cell));
    return sprite;
  }
}

export function hide(sprite: Sprite): void {
  sprite.reset();
  sprite.element.hidden = true;
}
