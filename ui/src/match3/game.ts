import { type Signal, signal } from "@preact/signals";
import { Board } from "../board/board";
import { Geometry } from "../board/cells";
import { t } from "../i18n";
import type { Cell, Match3Event, Match3View, Mode, Request, Swap } from "../protocol";
import { ask, failureOf } from "../state/backend";
import { announce } from "../state/messages";
import { cheerBest } from "./cheers";
import { SwapControls, type Swapper } from "./controls";
import { IdleHint } from "./hint";
import { Playback } from "./playback";
import { cellsTouched } from "./script";
import { describeMove, tileName } from "./speech";
import { Tiles } from "./tiles";

interface Step {
  cells: Cell[];
  play(): Promise<void> | void;
}

/**
 * One match-3 game on screen. Rust answers a swap at once, and the board catches up by playing
 * the script, so there are two views: `latest` for the next request and `shown` for the player.
 */
export class Match3Game implements Swapper {
  readonly board: Board;
  readonly shown: Signal<Match3View>;
  /** The score so far, which climbs with each step of a cascade. */
  readonly score: Signal<number>;
  private readonly tiles: Tiles;
  private readonly playback: Playback;
  private readonly controls: SwapControls;
  private readonly hint: IdleHint;
  /** For each step that the board has yet to finish, the cells that it touches. */
  private readonly ahead = new Set<Cell[]>();
  private asking = false;

  static async open(mode: Mode): Promise<Match3Game> {
    return new Match3Game((await ask({ type: "match3Open", mode }, "match3")).view);
  }

  private constructor(public latest: Match3View) {
    const { width, height, mode } = latest;
    this.shown = signal(latest);
    this.score = signal(latest.score);
    this.board = new Board(new Geometry(width, height), "match3", t().boardOf(t().modes[mode]));
    this.board.element.style.setProperty("--columns", String(width));
    this.tiles = new Tiles(this.board);
    this.playback = new Playback(this.board, this.tiles, (points) => this.addPoints(points));
    this.controls = new SwapControls(this.board, this.tiles, this);
    this.hint = new IdleHint(this.board, this.tiles);
    this.board.listen(this.controls);
    this.tiles.settle(latest.tiles);
    this.show(latest);
  }

  isFree(cell: Cell): boolean {
    if (this.asking || this.latest.result) return false;
    return ![...this.ahead].some((cells) => cells.includes(cell));
  }

  preview({ from, to }: Swap): Cell[] {
    return this.latest.previews.find((swap) => swap.from === from && swap.to === to)?.cells ?? [];
  }

  stir(): void {
    this.hint.wait(this.board.stage.busy ? null : this.latest.hint);
  }

  /** Plays a swap chosen from the list of legal ones. */
  async choose({ from, to }: Swap): Promise<void> {
    await this.board.skip();
    this.board.grid.focus(to);
    this.controls.push(from, to);
  }

  async swap(swap: Swap): Promise<void> {
    const before = this.latest;
    this.hint.wait(null);
    this.asking = true;
    try {
      const { mode, revision } = before;
      const { script, view } = await ask({ type: "match3Swap", mode, revision, ...swap }, "match3");
      this.latest = view;
      announce(describeMove(script, view));
      this.enqueue(this.stepsOf(swap, script, before, view));
    } catch (error) {
      if (failureOf(error).code !== "illegalSwap")
        return await this.replace({ type: "match3Open", mode: before.mode });
      announce(t().match3.spoken.noMatch);
      this.enqueue([{ cells: [swap.from, swap.to], play: () => this.playback.bounce(swap) }]);
    } finally {
      this.asking = false;
    }
  }

  restart(): Promise<void> {
    return this.replace({ type: "match3New", mode: this.latest.mode });
  }

  /** Ends a run that has no end of its own. */
  async end(): Promise<void> {
    const { mode, revision } = this.latest;
    this.controls.release();
    const { view } = await ask({ type: "match3End", mode, revision }, "match3");
    this.latest = view;
    this.enqueue([{ cells: [], play: () => this.show(view) }]);
  }

  /** Drops whatever is playing, and deals the game that a request answers with. */
  private async replace(request: Request): Promise<void> {
    this.asking = true;
    try {
      this.controls.release();
      await this.board.skip();
      const { view } = await ask(request, "match3");
      this.latest = view;
      this.show(view);
      this.enqueue([{ cells: Object.keys(view.tiles), play: () => this.playback.deal(view) }]);
    } finally {
      this.asking = false;
    }
  }

  /** Queues a scene, and keeps fingers off the cells of each step until it has played. */
  private enqueue(steps: Step[]): void {
    for (const { cells } of steps) this.ahead.add(cells);
    const scene = async (): Promise<void> => {
      for (const { cells, play } of steps) {
        await play();
        this.ahead.delete(cells);
      }
    };
    void this.board.stage.enqueue(scene).finally(() => this.stir());
  }

  private stepsOf(swap: Swap, script: Match3Event[], before: Match3View, view: Match3View): Step[] {
    const pair = [swap.from, swap.to];
    const begin = async (): Promise<void> => {
      this.shown.value = { ...before, movesLeft: view.movesLeft, movesPlayed: view.movesPlayed };
      const blast = script[0]?.type === "clear" ? script[0].blasts[0] : undefined;
      const bothSpecial = pair.every((cell) => before.tiles[cell]?.kind !== "colour");
      if (blast) await this.playback.gather(swap, blast.origin, bothSpecial);
    };
    return [
      { cells: pair, play: begin },
      ...script.map((event) => ({
        cells: cellsTouched(event),
        play: () => this.playback.play(event),
      })),
      { cells: [], play: () => this.settle(before, view) },
    ];
  }

  private settle(before: Match3View, view: Match3View): void {
    const mended = this.tiles.settle(view.tiles);
    if (mended.length > 0)
      console.error(`The script and the view disagree on ${mended.join(", ")}.`);
    const passedBest = before.score <= view.bestBefore && view.score > view.bestBefore;
    if (passedBest && view.bestBefore > 0 && !view.result) cheerBest(this.board);
    this.show(view);
  }

  private addPoints(points: number): void {
    this.score.value += points;
  }

  private show(view: Match3View): void {
    this.shown.value = view;
    this.score.value = view.score;
    this.board.grid.label((cell) => t().cellLabel([tileName(view, cell), cell]));
    this.stir();
  }
}
