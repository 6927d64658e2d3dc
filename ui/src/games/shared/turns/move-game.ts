import type { Cell, FromTo, Piece, Side } from "../../../protocol";
import type { RivalActing } from "./rival-acting";

/** A legal move. One that turns a tile over stays on its cell. */
export type Move = FromTo & { capture: boolean; hunters: Cell[] };

/** What the controls need of the game. */
export interface MoveGame<Legal extends Move> {
  readonly latest: {
    pieces: Record<Cell, Piece>;
    turn: Side | null;
    moves: Legal[];
    threats: FromTo[];
    awaitsComputer: boolean;
    result: object | null;
  };
  readonly rival: RivalActing;
  /** Set for a puzzle or a lesson, where looking a move ahead is the player's task. */
  readonly isExercise?: boolean;
  /** Set while a friend by link is to move, whose pieces cannot be picked up. */
  readonly awaitsFriend?: boolean;
  /** A cell's label. `moveThere` is the chosen piece's move to it, if it has one. */
  describe(cell: Cell, moveThere?: Legal): string;
  describeMove(move: FromTo): string;
  risksDraw(move: Legal): boolean;
  /** Asks for a move. If Rust refuses it, the game says why. */
  move(move: FromTo): unknown;
}
