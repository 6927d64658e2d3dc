import { signal } from "@preact/signals";
import { feedback } from "../../../audio/feedback";
import { t } from "../../../i18n";
import type { Board } from "../../../kit/board/board";
import type { Point } from "../../../kit/board/cells";
import type { Cell, FromTo, Piece } from "../../../protocol";
import { announce } from "../../../state/messages";
import { DangerMarks } from "./danger-marks";
import { dangersOf, labelDangers, sayDangers } from "./dangers";
import type { Move, MoveGame } from "./move-game";
import { MovePreview } from "./move-preview";
import type { Tokens } from "./tokens";

/** The piece that is chosen and the move that waits to be confirmed, as they are seen and heard. */
export class Selection<Legal extends Move> {
  cell: Cell | null = null;
  readonly previewed = signal<Legal | null>(null);
  private piece: Piece | undefined;
  private readonly marks: DangerMarks;
  private readonly preview: MovePreview;

  constructor(
    private readonly board: Board,
    private readonly tokens: Tokens,
    private readonly game: MoveGame<Legal>,
  ) {
    this.marks = new DangerMarks(board);
    this.preview = new MovePreview(board, tokens);
    board.whenTurned(() => this.cell && this.choose(null));
  }

  /** Chooses the piece on a cell, or with null lets go. Either ends a preview. */
  choose(cell: Cell | null): void {
    this.show(cell, null);
  }

  /** Shows a move without playing it. */
  propose(move: Legal, droppedAt?: Point): void {
    this.show(move.from, move, droppedAt);
  }

  confirm(): void {
    const [previewed, piece] = [this.previewed.peek(), this.piece];
    if (!previewed) return;
    this.choose(null);
    // The piece takes over where its double stood, as if it had been dragged there.
    if (piece) this.tokens.spriteOf(piece).place(this.board.geometry.pointOf(previewed.to));
    this.game.move({ from: previewed.from, to: previewed.to });
  }

  focusPreview(): void {
    this.board.grid.focus(this.previewed.peek()?.to);
  }

  callOff(): void {
    if (!this.previewed.peek()) return;
    this.choose(null);
    announce(t().jungleAids.calledOff);
  }

  private show(cell: Cell | null, previewed: Legal | null, droppedAt?: Point): void {
    const { game, tokens } = this;
    const { grid } = this.board;
    const { pieces } = game.latest;
    const words = t().jungleAids;
    if (this.piece) tokens.spriteOf(this.piece).choose(false);
    this.cell = cell;
    this.previewed.value = previewed;
    this.piece = cell ? pieces[cell] : undefined;
    if (this.piece && !previewed) tokens.spriteOf(this.piece).choose(true);
    if (cell) feedback("select", "select");
    game.rival.notice(previewed?.to ?? cell);

    const moves = game.latest.moves.filter(({ from }) => from === cell);
    const ends = (some: FromTo[]): Cell[] => some.map(({ to }) => to);
    const dangers = cell ? dangersOf(game, cell, previewed) : null;
    grid.select(cell);
    grid.mark("reachable", previewed ? [] : ends(moves));
    grid.mark(
      "draws",
      ends((previewed ? [previewed] : moves).filter((move) => game.risksDraw(move))),
    );
    this.marks.show(dangers);
    if (previewed) this.preview.show(previewed, pieces, droppedAt);
    else this.preview.hide();

    grid.label((other) =>
      t().cellLabel([
        game.describe(
          other,
          moves.find(({ to }) => to === other),
        ),
        ...(cell && dangers ? labelDangers(game, cell, dangers, other) : []),
        ...(other === previewed?.to ? [words.previewed] : []),
      ]),
    );
    const news = [
      ...(previewed ? [words.previewOf(game.describeMove(previewed))] : []),
      ...(cell && dangers ? sayDangers(game, cell, dangers) : []),
    ];
    if (news.length > 0) announce(t().sentences(news));
  }
}
