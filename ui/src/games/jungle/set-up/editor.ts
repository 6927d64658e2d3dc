import { batch, type Signal, signal } from "@preact/signals";
import { feedback } from "../../../audio/feedback";
import { t } from "../../../i18n";
import type { Board } from "../../../kit/board/board";
import type { Cell, JungleDraft, JungleOptions, Piece, Side } from "../../../protocol";
import { announce } from "../../../state/messages";
import { otherSide, pieceName } from "../../shared/turns/sides";
import { keyOf } from "../../shared/turns/tokens";
import { createBareBoard } from "../board";
import { describeCell } from "../speech";
import { type Draft, judge, type Place, placeOf, positionOf, withPieceAt } from "./draft";
import { sayFlaws } from "./flaws";
import { LoosePieces } from "./pieces";
import { isSameDraft, routeOf } from "./route";

/** A draft on its board. Each change is drawn and spoken at once, and then judged by Rust. */
export class Editor {
  readonly board: Board;
  readonly pieces: LoosePieces;
  readonly draft: Signal<Draft>;
  /** The drafts that Undo goes back to, oldest first. */
  readonly earlier: Signal<Draft[]>;
  readonly judged: Signal<JungleDraft>;
  /** The animal that the next tap will put somewhere. */
  readonly chosen = signal<Piece | null>(null);
  private judging = Promise.resolve();

  constructor(judged: JungleDraft, options: JungleOptions, earlier: Draft[], foot: Side) {
    this.board = createBareBoard(judged.terrain, foot);
    this.board.element.classList.add("setting-up");
    this.pieces = new LoosePieces(this.board, judged);
    this.draft = signal({ pieces: judged.pieces, turn: judged.turn, options });
    this.earlier = signal(earlier);
    this.judged = signal(judged);
    this.markCells();
  }

  isChosen(piece: Piece): boolean {
    return this.chosen.value !== null && keyOf(this.chosen.value) === keyOf(piece);
  }

  choose(piece: Piece | null): void {
    const old = this.chosen.peek();
    if (old) this.pieces.spriteOf(old).choose(false);
    if (piece) this.pieces.spriteOf(piece).choose(true);
    this.chosen.value = piece;
    this.board.grid.select(piece && placeOf(this.draft.peek().pieces, piece));
  }

  /** Puts an animal on a square, or in its tray. */
  put(piece: Piece, to: Place): void {
    const draft = this.draft.peek();
    const from = placeOf(draft.pieces, piece);
    const say = (moved: Piece, place: Place): string =>
      place ? t().setUp.put(pieceName(moved), place) : t().setUp.takenOff(pieceName(moved));
    const displaced = to !== from && to && draft.pieces[to];
    const news = [say(piece, to), ...(displaced ? [say(displaced, from)] : [])];
    const flight = this.change(withPieceAt(draft, piece, to), t().sentences(news));
    if (to === from) return;
    if (to) void flight.then(() => this.pieces.touchDown(piece, to));
    else feedback("step", "select");
  }

  clear(): void {
    void this.change({ ...this.draft.peek(), pieces: {} }, t().setUp.cleared);
  }

  async setOutAsUsual(): Promise<void> {
    const { pieces, turn } = await judge(this.draft.peek().options);
    void this.change({ ...this.draft.peek(), pieces, turn }, t().setUp.setOut);
  }

  changeTurn(): void {
    const turn = otherSide(this.draft.peek().turn);
    const { spoken, sides } = t().jungle;
    void this.change({ ...this.draft.peek(), turn }, spoken.toMove(sides[turn]));
  }

  changeRules(changed: Partial<JungleOptions>): void {
    const draft = this.draft.peek();
    void this.change({ ...draft, options: { ...draft.options, ...changed } });
  }

  undo(): void {
    const earlier = [...this.earlier.peek()];
    const last = earlier.pop();
    if (last) void this.show(last, earlier, t().setUp.undone);
  }

  /** Whether a game can start from the draft as it stands. If not, the causes are pointed out. */
  async passes(): Promise<boolean> {
    await this.judging;
    const judged = this.judged.peek();
    if (judged.flaws.length === 0) return true;
    feedback("refusal", "refusal");
    this.pieces.wiggle(judged.flaws.flatMap(({ cells }) => cells));
    announce(t().sentences(sayFlaws(judged)));
    return false;
  }

  /** A change that changes nothing is no step for Undo. */
  private change(next: Draft, news?: string): Promise<void> {
    const [draft, earlier] = [this.draft.peek(), this.earlier.peek()];
    const isSame = isSameDraft(routeOf(draft), routeOf(next));
    return this.show(next, isSame ? earlier : [...earlier, draft], news);
  }

  /** Settles once the animals have landed. */
  private show(draft: Draft, earlier: Draft[], news?: string): Promise<void> {
    batch(() => {
      this.choose(null);
      this.draft.value = draft;
      this.earlier.value = earlier;
    });
    if (news) announce(news);
    this.judging = this.hearJudgement(draft);
    return this.pieces.show(draft.pieces);
  }

  private async hearJudgement(draft: Draft): Promise<void> {
    const judged = await judge(draft.options, positionOf(draft));
    if (this.draft.peek() !== draft) return;
    const [before, now] = [sayFlaws(this.judged.peek()), sayFlaws(judged)];
    this.judged.value = judged;
    this.pieces.showRanks(judged);
    this.markCells();
    const news = now.filter((sentence) => !before.includes(sentence));
    if (news.length > 0) announce(t().sentences(news));
    else if (before.length > 0 && now.length === 0) announce(t().setUp.ready);
  }

  private markCells(): void {
    const judged = this.judged.peek();
    const sentences = sayFlaws(judged);
    const flawsOn = (cell: Cell): string[] =>
      sentences.filter((_, index) => judged.flaws[index]?.cells.includes(cell));
    this.board.grid.mark(
      "flawed",
      judged.flaws.flatMap(({ cells }) => cells),
    );
    this.board.grid.label((cell) =>
      t().cellLabel([describeCell({ ...judged, attacked: [] }, cell), ...flawsOn(cell)]),
    );
  }
}
