import { render } from "preact";
import { t } from "../../i18n";
import { Board } from "../../kit/board/board";
import { distance, Geometry } from "../../kit/board/cells";
import { rays, shockWave, sparks } from "../../kit/board/sprays";
import { Sprite } from "../../kit/board/sprite";
import { Picture } from "../../kit/components/icon";
import type { Cell, FlipEvent, FlipPly, FlipView } from "../../protocol";
import { CALLS } from "../shared/turns/calls";
import { land, prepareLandings } from "../shared/turns/landing";
import { paintCoordinates, paintTerrain } from "../shared/turns/terrain";
import { Tokens } from "../shared/turns/tokens";
import { sideAt } from "./seats";

/** A patch of Jungle's grass, so it keeps that board's marks and tokens. */
export function createBoard(): Board {
  const board = new Board(new Geometry(4, 4), "jungle flip", t().boardOf(t().modes.flip));
  paintTerrain(board, {});
  paintCoordinates(board);
  return board;
}

/** The animals and the face-down tiles. A tile's sprite belongs to its cell, and to no animal. */
export class FlipPieces extends Tokens {
  private readonly backs = new Map<Cell, Sprite>();

  constructor(board: Board) {
    super(board);
    prepareLandings(board);
    for (const cell of board.grid.cells.keys()) {
      const back = new Sprite();
      back.face.dataset.tile = "faceDown";
      render(<Picture name="flip-back" />, back.face);
      back.place(board.geometry.pointOf(cell));
      board.sprites.append(back.element);
      this.backs.set(cell, back);
    }
  }

  /** Draws exactly what a view shows. `held` stays under the player's finger. */
  settle(view: FlipView, held: Cell | null): void {
    this.arrange(view.pieces, held);
    this.markAttacked(view.pieces, view.attacked);
    for (const [cell, back] of this.backs) back.element.hidden = !view.faceDown.includes(cell);
    this.faceFarPlayer(view);
  }

  /** Lays all sixteen tiles face down, from the middle outward. */
  deal(): Promise<void> {
    const { stage, geometry } = this.board;
    this.arrange({}, null);
    stage.cue("reshuffle");
    const arrivals = [...this.backs.values()].map((back) => {
      back.element.hidden = false;
      const delay = 110 * distance(back.point, geometry.centre) + 25 * back.point.x;
      return back.act("dealt", { duration: 320, delay, calm: "fade-in" });
    });
    return stage.play(arrivals);
  }

  /** `view` is the one that the event leads to. */
  play({ type, ply }: FlipEvent, view: FlipView): Promise<void> {
    this.faceFarPlayer(view);
    if (type === "takeBack") return this.takeBack(ply);
    return ply.from === ply.to ? this.turnOver(ply) : this.move(ply);
  }

  /** Shows that whatever is on a cell will not go where it was asked to. */
  refuse({ pieces }: FlipView, cell: Cell): void {
    const [piece, back] = [pieces[cell], this.backs.get(cell)];
    if (piece) this.snapBack(piece, cell, true);
    else if (back) this.board.stage.start([back.act("wiggle", { duration: 340 })]);
  }

  private faceFarPlayer(view: FlipView): void {
    this.board.element.dataset.across = (view.setup.faceToFace && sideAt(view, "far")) || "";
  }

  /** The tile jumps and turns edge on, and comes down as its animal, who calls out. */
  private async turnOver({ piece, to }: FlipPly): Promise<void> {
    const { stage, effects } = this.board;
    const back = this.backs.get(to) as Sprite;
    // Drawn now, so that its picture has loaded by the time it is seen.
    const token = this.spriteOf(piece);
    token.element.hidden = true;
    back.raise(true);
    stage.cue("swap", "select");
    await stage.play([
      back.act("turn-away", { duration: 200, easing: "ease-in", holds: true, calm: "fade-out" }),
    ]);
    back.reset();
    back.element.hidden = true;

    this.put(piece, to).raise(true);
    stage.cue(CALLS[piece.animal], "match");
    // The mightier the animal, the bigger the show.
    effects.emit(sparks(token.point, 3 + piece.rank, 0.7 + piece.rank / 20));
    effects.show("unveiling", token.point, { duration: 520 });
    await stage.play([token.act("turn-up", { duration: 400, calm: "fade-in" })]);
    token.raise(false);
  }

  private async move(ply: FlipPly): Promise<void> {
    const { piece, captured, traded, to } = ply;
    const sprite = this.spriteOf(piece);
    await this.stride(piece, to);
    land(this.board, { ...ply, jump: false }, undefined);
    if (captured && traded) {
      this.board.effects.emit([rays(sprite.point, 2.2), shockWave(sprite.point, 3, 560)]);
      return this.knockOut([captured, "knocked-out"], [piece, "knocked-back"]);
    }
    this.board.stage.start([sprite.act("land", { duration: 200 })]);
    if (captured) await this.knockOut([captured, "knocked-out"]);
  }

  private async takeBack({ piece, captured, traded, from, to }: FlipPly): Promise<void> {
    if (captured) this.bringBack(captured, to);
    if (traded) this.put(piece, to);
    await this.stride(piece, from);
    this.board.stage.cue("step");
  }
}
