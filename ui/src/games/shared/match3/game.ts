import { type Signal, signal } from "@preact/signals";
import { t } from "../../../i18n";
import { Board } from "../../../kit/board/board";
import { Geometry } from "../../../kit/board/cells";
import type { Advice, Cell, CoachedGame, Swap } from "../../../protocol";
import { failureOf } from "../../../state/backend";
import { RunningJob } from "../../../state/jobs";
import { announce, showToast } from "../../../state/messages";
import { SwapControls, type SwapGame } from "./controls";
import type { Playback } from "./playback";
import type { Praise } from "./praise";
import { explainHint } from "./reasons";
import type { TileView, Turn } from "./script";
import { cellsTouched } from "./script";
import { describeAdvice } from "./speech";
import { Tiles } from "./tiles";
import { IdleWiggle } from "./wiggle";

interface Step {
  cells: Cell[];
  play(): Promise<void> | void;
}

/**
 * A match-3 game on screen. Rust answers a swap at once, and the board catches up by playing
 * the script, so there are two views: `latest` for the next request and `shown` for the player.
 */
export abstract class TileGame<View extends TileView> implements SwapGame {
  readonly board: Board;
  readonly shown: Signal<View>;
  /** The score so far, which climbs with each step of a cascade. */
  readonly score = signal(0);
  readonly findingHint = signal(false);
  protected readonly tiles: Tiles;
  protected readonly controls: SwapControls;
  protected abstract readonly playback: Playback;
  private readonly wiggle: IdleWiggle;
  /** For each step that the board has yet to finish, the cells that it touches. */
  private readonly ahead = new Set<Cell[]>();
  private asking = false;
  private job: RunningJob | null = null;

  protected constructor(
    public latest: View,
    title: string,
    /** A review's board is only watched. */
    protected readonly use: "played" | "watched",
  ) {
    this.shown = signal(latest);
    this.board = new Board(new Geometry(latest.width, latest.height), "match3", t().boardOf(title));
    this.board.element.style.setProperty("--columns", String(latest.width));
    this.board.lay("cells" in latest ? latest.cells : Object.keys(latest.tiles));
    this.tiles = new Tiles(this.board);
    this.controls = new SwapControls(this.board, this.tiles, this);
    this.wiggle = new IdleWiggle(this.board, this.tiles);
    this.board.listen(this.controls);
    this.tiles.settle(latest.tiles);
  }

  get praise(): Praise {
    return this.playback.praise;
  }

  /** How the coach knows this game. */
  protected abstract get coached(): CoachedGame;
  protected abstract askSwap(swap: Swap): Promise<Turn<View>>;
  /** Asks for the game as it stands. */
  protected abstract askCurrent(): Promise<Turn<View>>;
  protected abstract describeCell(view: View, cell: Cell): string;
  protected abstract describeTurn(turn: Turn<View>): string;

  isFree(cell: Cell): boolean {
    if (this.asking || this.latest.result || this.use === "watched") return false;
    return ![...this.ahead].some((cells) => cells.includes(cell));
  }

  preview({ from, to }: Swap): Cell[] {
    return this.latest.previews.find((swap) => swap.from === from && swap.to === to)?.cells ?? [];
  }

  /** True from the last move until the board has caught up with it. */
  get ending(): boolean {
    return this.latest.result !== null && this.shown.value.result === null;
  }

  onTouch(): void {
    // With no move left to make, a touch means "get on with it".
    if (this.ending) this.enqueue([]);
    this.restartIdleTimer();
  }

  swap(swap: Swap): Promise<void> {
    return this.move(swap, () => this.askSwap(swap));
  }

  /** Plays a swap chosen from the list of legal ones. */
  async choose(swap: Swap): Promise<void> {
    await this.interrupt();
    this.board.grid.focus(swap.to);
    await this.swap(swap);
  }

  /** Marks the coach's move. It costs a hint only if it comes before the player moves. */
  async hint(): Promise<void> {
    const view = this.latest;
    if (this.asking || view.result) return;
    this.findingHint.value = true;
    this.job = new RunningJob({ type: "hint", game: this.coached, revision: view.revision });
    const result = await this.job.result.finally(() => {
      this.findingHint.value = false;
    });
    if (result?.type !== "hint" || this.latest !== view) return;
    const { advice, hintsLeft } = result;
    const hintsUsed = view.hintsUsed + view.hintsLeft - hintsLeft;
    const advised = { ...view, advice, hintsLeft, hintsUsed };
    this.latest = advised;
    announce(t().coach.suggests(describeAdvice(view, advice)));
    showToast(explainHint(advice.reason));
    this.enqueue([{ cells: [], play: () => this.show(advised) }]);
  }

  cancelHint(): void {
    this.job?.stop();
  }

  /** Plays a move of a reviewed game again. */
  replayMove({ from, to }: Advice, turn: Turn<View>): Promise<void> {
    const before = this.latest;
    this.latest = turn.view;
    return this.enqueue(this.stepsOf({ from, to: to ?? from }, before, turn));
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

  /** Sends a move of the tiles in `swap`, and queues what comes of it. */
  protected async move(swap: Swap, ask: () => Promise<Turn<View>>): Promise<void> {
    const before = this.latest;
    this.wiggle.wait(null);
    this.cancelHint();
    this.asking = true;
    try {
      const turn = await ask();
      this.latest = turn.view;
      announce(this.describeTurn(turn));
      this.enqueue(this.stepsOf(swap, before, turn));
    } catch (error) {
      if (failureOf(error).code !== "illegalSwap")
        return await this.replace(() => this.askCurrent());
      announce(t().match3.spoken.noMatch);
      this.enqueue([{ cells: [swap.from, swap.to], play: () => this.playback.bounce(swap) }]);
    } finally {
      this.asking = false;
    }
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
    this.cancelHint();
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
    this.score.value = view.score;
    this.board.grid.label((cell) => this.describeCell(view, cell));
    const advice = this.use === "played" && !view.result ? view.advice : null;
    this.board.marks.show(
      advice ? [{ move: advice, look: "best", shape: "frame" }] : [],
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

  /** Drops whatever is playing, and deals the game that Rust answers with. */
  protected async replace(ask: () => Promise<Turn<View>>): Promise<void> {
    this.asking = true;
    try {
      await this.interrupt();
      const { view } = await ask();
      this.latest = view;
      this.show(view);
      this.enqueue([{ cells: Object.keys(view.tiles), play: () => this.playback.deal(view) }]);
    } finally {
      this.asking = false;
    }
  }

  private stepsOf(swap: Swap, before: View, { script, view }: Turn<View>): Step[] {
    const begin = (): Promise<void> => {
      this.board.marks.show([]);
      const movesLeft = before.movesLeftAfterMove;
      this.shown.value = { ...before, movesLeft, movesPlayed: view.movesPlayed };
      return this.playback.windUp(swap, before, script[0]);
    };
    return [
      { cells: [swap.from, swap.to], play: begin },
      ...script.map((event) => ({
        cells: cellsTouched(event),
        play: () => this.playback.play(event),
      })),
      { cells: [], play: () => this.settle(view) },
    ];
  }
}
