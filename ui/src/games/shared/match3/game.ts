import { computed, signal } from "@preact/signals";
import { t } from "../../../i18n";
import { Board } from "../../../kit/board/board";
import { Geometry } from "../../../kit/board/cells";
import type { BoardPlace } from "../../../kit/board/floor/looks";
import type { Action, Advice, Cell, Failure, FromTo, Match3Event } from "../../../protocol";
import { announce, showToast } from "../../../state/messages";
import { GameController } from "../controller";
import { markMoves, moveOf } from "./advice";
import type { CompanionActing } from "./companion-acting";
import { SwapControls, type SwapGame } from "./controls";
import type { Playback } from "./playback";
import type { Praise } from "./praise";
import { explainHint } from "./reasons";
import type { TileView, Turn } from "./script";
import { cellsTouched } from "./script";
import { describeAdvice } from "./speech";
import { Tiles } from "./tiles";
import { IdleWiggle } from "./wiggle";

export interface Step {
  cells: Cell[];
  play(): Promise<void> | void;
}

function cellsOf(view: TileView): Cell[] {
  return "cells" in view ? view.cells : Object.keys(view.tiles);
}

/** A match-3 game on screen. */
export abstract class Match3Game<View extends TileView>
  extends GameController<View, Match3Event>
  implements SwapGame
{
  /** The score so far, which climbs with each step of a cascade. */
  protected readonly earned = signal(0);
  /** The score on the panel, which counts points when they land on it. */
  readonly score = computed((): number => this.earned.value - this.playback.pointsInFlight.value);
  protected readonly tiles: Tiles;
  protected readonly controls: SwapControls;
  protected abstract readonly playback: Playback;
  protected readonly wiggle: IdleWiggle;
  /** For each step that the board has yet to finish, the cells that it touches. */
  private readonly ahead = new Set<Cell[]>();

  protected constructor(
    type: "match3" | "journey",
    latest: View,
    title: string,
    place: BoardPlace,
    /** A review's board is only watched. */
    protected readonly use: "played" | "watched",
  ) {
    const geometry = new Geometry(latest.width, latest.height);
    super(type, new Board(geometry, "match3", t().boardOf(title)), latest);
    this.board.element.style.setProperty("--columns", String(latest.width));
    this.board.lay(cellsOf(latest), place);
    this.tiles = new Tiles(this.board);
    this.controls = new SwapControls(this.board, this.tiles, this);
    this.wiggle = new IdleWiggle(this.board, this.tiles);
    this.board.listen(this.controls);
    this.tiles.settle(latest.tiles);
  }

  get praise(): Praise {
    return this.playback.praise;
  }

  get companion(): CompanionActing {
    return this.praise.companion;
  }

  protected abstract describeCell(view: View, cell: Cell): string;
  protected abstract describeTurn(turn: Turn<View>): string;

  isFree(cell: Cell): boolean {
    if (this.asking || this.latest.result || this.use === "watched") return false;
    return ![...this.ahead].some((cells) => cells.includes(cell));
  }

  preview({ from, to }: FromTo): Cell[] {
    return this.latest.previews.find((swap) => swap.from === from && swap.to === to)?.cells ?? [];
  }

  onTouch(): void {
    // With no move left to make, a touch means "get on with it".
    if (this.ending) this.enqueue([]);
    this.restartIdleTimer();
  }

  onPickUp(cell: Cell): void {
    this.companion.watch(cell);
  }

  swap(swap: FromTo): Promise<void> {
    return this.move({ type: "swap", ...swap });
  }

  /** Plays a swap chosen from the list of legal ones. */
  async choose(swap: FromTo): Promise<void> {
    await this.interrupt();
    this.board.grid.focus(swap.to);
    await this.swap(swap);
  }

  /** Sets the tiles out, as a game begins. */
  deal(): void {
    const view = this.latest;
    this.enqueue([{ cells: cellsOf(view), play: () => this.playback.deal(view) }]);
  }

  /** Plays a move of a reviewed game again. */
  replayMove(move: Advice, turn: Turn<View>): Promise<void> {
    const before = this.latest;
    this.latest = turn.view;
    return this.enqueue(this.moveSteps(move, before, turn));
  }

  /** Shows another moment of a reviewed game, at once. */
  jumpTo(view: View): Promise<void> {
    this.latest = view;
    void this.interrupt();
    const play = (): void => {
      this.tiles.settle(view.tiles);
      this.show(view);
    };
    return this.enqueue([{ cells: [], play }]);
  }

  protected move(action: Action): Promise<void> {
    this.wiggle.wait(null);
    return this.act(action);
  }

  protected async play(turn: Turn<View>, action: Action | null, before: View): Promise<void> {
    const { view } = turn;
    const move = action && moveOf(action);
    if (!action) {
      await this.interrupt();
      this.show(view);
      this.deal();
    } else if (move) {
      announce(this.describeTurn(turn));
      this.enqueue(this.moveSteps(move, before, turn));
    } else {
      this.enqueue(this.scriptSteps(turn));
    }
  }

  protected showRefusal({ code }: Failure, action: Action): boolean {
    if (code !== "illegalSwap" || action.type !== "swap") return false;
    announce(t().match3.spoken.noMatch);
    const play = (): Promise<void> => {
      this.companion.react("flinch");
      return this.playback.bounce(action);
    };
    this.enqueue([{ cells: [action.from, action.to], play }]);
    return true;
  }

  protected showHint(view: View): void {
    if (!view.advice) return;
    announce(t().coach.suggests(describeAdvice(view, view.advice)));
    this.companion.watch(view.advice.from);
    showToast(explainHint(view, view.advice));
    this.enqueue([{ cells: [], play: () => this.show(view) }]);
  }

  /** Queues a scene, and keeps fingers off the cells of each step until it has played. */
  protected enqueue(steps: Step[]): Promise<void> {
    for (const { cells } of steps) this.ahead.add(cells);
    const scene = async (): Promise<void> => {
      for (const { cells, play } of steps) {
        await play();
        this.ahead.delete(cells);
      }
    };
    return this.board.stage.enqueue(scene).finally(() => this.restartIdleTimer());
  }

  /** Lets go of the tiles, and jumps to the end of whatever is playing. */
  protected interrupt(): Promise<void> {
    this.cancelMove();
    return this.board.skip();
  }

  /** Drops the finger's hold and any hint on its way, before the game changes under them. */
  protected cancelMove(): void {
    this.stopThinking();
    this.controls.release();
  }

  /** Ends a move: whatever the script did, the board comes to rest on the view. */
  protected settle(view: View): void {
    const mended = this.tiles.settle(view.tiles);
    if (mended.length > 0) console.error(`The script and the view disagree on ${mended}.`);
    this.show(view);
  }

  protected show(view: View): void {
    this.shown.value = view;
    this.earned.value = view.score;
    this.board.grid.label((cell) => this.describeCell(view, cell));
    const advice = this.use === "played" && !view.result ? view.advice : null;
    markMoves(
      this.board,
      view,
      advice ? [{ move: advice, look: "best" }] : [],
      advice?.reason?.cells,
    );
    this.restartIdleTimer();
  }

  /** Starts the wait for the idle wiggle again. */
  restartIdleTimer(): void {
    const idle = this.use === "played" && !this.board.stage.busy;
    // A wiggle would contradict the coach.
    this.wiggle.wait(idle && !this.latest.advice ? this.latest.wiggle : null);
  }

  /** What the counter shows while a move plays. */
  protected movesLeftDuring(_move: Advice, before: View): View["movesLeft"] {
    return before.movesLeftAfterMove;
  }

  protected moveSteps(move: Advice, before: View, turn: Turn<View>): Step[] {
    const begin = (): Promise<void> => {
      this.board.marks.show([]);
      this.companion.watch(move.to ?? move.from);
      const movesLeft = this.movesLeftDuring(move, before);
      this.shown.value = { ...before, movesLeft, movesPlayed: turn.view.movesPlayed };
      return this.playback.windUp(move, before, turn.script);
    };
    return [{ cells: [move.from, move.to ?? move.from], play: begin }, ...this.scriptSteps(turn)];
  }

  private scriptSteps({ script, view }: Turn<View>): Step[] {
    const steps = script.map((event) => ({
      cells: cellsTouched(event),
      play: () => {
        this.companion.expect(event);
        return this.playback.play(event);
      },
    }));
    return [...steps, { cells: [], play: () => this.settle(view) }];
  }
}
