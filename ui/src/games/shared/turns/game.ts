import { type Signal, signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../../i18n";
import type { Board } from "../../../kit/board/board";
import type { CoachedGame, JobResult, Request } from "../../../protocol";
import { pause, RunningJob } from "../../../state/jobs";
import { showToast } from "../../../state/messages";
import { holdBack } from "../../../state/navigation";

export interface TurnView {
  revision: number;
  awaitsComputer: boolean;
  moves: unknown[];
}

/**
 * A game on screen in which two take turns, and one may be the computer. As in match-3, `latest` is
 * Rust's view and `shown` the board's.
 */
export abstract class TurnGame<View extends TurnView> {
  readonly shown: Signal<View>;
  readonly findingHint = signal(false);
  /** An answer that came sooner after the player's move would be missed. */
  protected leastReplyMs = 300;
  /** The end of the newest scene. */
  protected played: Promise<void> = Promise.resolve();
  /** Requests go one at a time, so that each of several quick taps on Undo counts. */
  private requests: Promise<void> = Promise.resolve();
  private requestsWaiting = 0;
  private job: RunningJob | null = null;
  private active = false;

  protected constructor(
    readonly board: Board,
    private readonly slot: CoachedGame,
    public latest: View,
  ) {
    this.shown = signal(latest);
  }

  abstract isOver(view: View): boolean;
  /** Draws the engine's move, unless the player moves first. */
  abstract hint(): Promise<void>;
  /** The scene in which a new game's pieces are set out. */
  protected abstract deal(): Promise<void>;
  /** Sends a request, and plays its answer or explains its refusal. */
  protected abstract exchange(request: Request): Promise<void>;
  protected abstract playReply(result: JobResult): void;

  /** Lets the computer play. `fresh` sets the pieces out first. */
  start(fresh: boolean): void {
    this.active = true;
    if (fresh) this.played = this.board.stage.enqueue(() => this.deal());
    void this.send(() => null);
  }

  leave(): void {
    this.active = false;
    this.job?.stop();
  }

  /** If the game's last move is still being shown, skips to its end and says so. */
  hurryToResult(): boolean {
    const ending = this.isOver(this.latest) && !this.isOver(this.shown.peek());
    if (ending) void this.board.skip();
    return ending;
  }

  /** The engine's advice, unless the player moves first. */
  protected async findHint(): Promise<JobResult | null> {
    await this.requests;
    const view = this.latest;
    if (view.moves.length === 0 || !this.active) return null;
    this.findingHint.value = true;
    this.job = new RunningJob({ type: "hint", game: this.slot, revision: view.revision });
    const result = await this.job.result.finally(() => {
      this.findingHint.value = false;
    });
    return this.latest === view ? result : null;
  }

  /** Stops any thinking, sends a request, and then lets the computer answer if it is to move. */
  protected send(requestFor: (view: View) => Request | null): Promise<void> {
    this.job?.stop();
    this.requestsWaiting += 1;
    const sent = this.requests.then(() => {
      this.requestsWaiting -= 1;
      const request = requestFor(this.latest);
      return request ? this.exchange(request) : undefined;
    });
    // The next request waits for the reply too, in case a poll in flight has already played it.
    this.requests = sent.catch(() => {}).then(() => this.letComputerMove());
    return sent;
  }

  /** After a failure that the rules do not explain, shows the game as Rust has it. */
  protected async recoverFrom(failed: Request): Promise<void> {
    if (failed.type === "reopen") showToast(t().failed);
    else await this.exchange({ type: "reopen", game: this.slot });
  }

  private async letComputerMove(): Promise<void> {
    const { revision, awaitsComputer } = this.latest;
    if (!awaitsComputer || !this.active || this.requestsWaiting > 0) return;
    const notBefore = this.played.then(() => pause(this.leastReplyMs));
    this.job = new RunningJob({ type: "reply", game: this.slot, revision }, { notBefore });
    const result = await this.job.result.catch(() => showToast(t().failed));
    if (result) this.playReply(result);
  }
}

/** Runs a game while it is shown. `onEnd` is called when it ends in front of the player. */
export function useTurns<View extends TurnView>(
  game: TurnGame<View>,
  fresh: boolean,
  onEnd: () => void,
): void {
  useLayoutEffect(() => {
    game.start(fresh);
    return () => game.leave();
  }, [game]);
  useLayoutEffect(() => holdBack(() => game.hurryToResult()), [game]);

  const ended = game.isOver(game.shown.value);
  const hadEnded = useRef(ended);
  useLayoutEffect(() => {
    if (ended && !hadEnded.current) onEnd();
    hadEnded.current = ended;
  }, [ended]);
}
