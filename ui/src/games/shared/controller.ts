import { type Signal, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../i18n";
import type { Board } from "../../kit/board/board";
import type { Action, Failure, GameRef, Request, Response } from "../../protocol";
import { ask, failureOf } from "../../state/backend";
import { pause, RunningJob } from "../../state/jobs";
import { showToast } from "../../state/messages";
import { holdBack } from "../../state/navigation";
import type { GameType } from "./start";

const ASK_AGAIN_MS = 3000;

/** What the controller reads of any game's view. */
export interface GameView {
  game: GameRef;
  revision: number;
  isOver: boolean;
  awaitsComputer?: boolean;
}

/** Rust's answer about a game: what happened, and where that left it. */
export interface Update<View, Event> {
  script: Event[];
  view: View;
}

/**
 * Any game on screen. It sends the player's actions to Rust, asks for hints, and lets the computer
 * reply; a subclass draws what comes back. Rust answers at once and the board catches up by playing
 * the script, so there are two views: `latest` for the next request, and `shown` for the player.
 */
export abstract class GameController<View extends GameView, Event = unknown> {
  readonly shown: Signal<View>;
  readonly findingHint = signal(false);
  /** A reply that came sooner after the player's move would be missed. */
  protected leastReplyMs = 300;
  /** The end of the newest scene, for which the computer waits. */
  protected played: Promise<void> = Promise.resolve();
  /** Requests go one at a time, so that each of several quick taps on Undo counts. */
  private queue: Promise<void> = Promise.resolve();
  private queued = 0;
  private job: RunningJob | null = null;
  private onScreen = false;

  protected constructor(
    private readonly type: GameType,
    readonly board: Board,
    public latest: View,
  ) {
    this.shown = signal(latest);
  }

  /** Starts to draw an update. `action` is null if it is not the player's doing. */
  protected abstract play(
    update: Update<View, Event>,
    action: Action | null,
    before: View,
  ): Promise<void> | void;
  /** Tells the player why an action broke a rule. It answers false if no rule explains it. */
  protected abstract showRefusal(failure: Failure, action: Action): boolean;
  /** Draws the `advice` of a view. */
  protected abstract showHint(view: View): void;

  /** True from the last move until the board has caught up with it. */
  get ending(): boolean {
    return this.latest.isOver && !this.shown.value.isOver;
  }

  /** Lets the computer play, until `leave`. */
  enter(): void {
    this.onScreen = true;
    this.queue = this.queue.then(() => this.letComputerMove());
  }

  leave(): void {
    this.onScreen = false;
    this.stopThinking();
  }

  /** Holds the computer while `start` puts a new game in this one's slot. If that fails, it plays on. */
  giveWay(start: () => Promise<void>): Promise<void> {
    return this.inTurn(() => start().then(() => this.leave()));
  }

  stopThinking(): void {
    this.job?.stop();
  }

  /** If the game's last move is still being shown, skips to its end and says so. */
  hurryToResult(): boolean {
    const { ending } = this;
    if (ending) void this.board.skip();
    return ending;
  }

  /** Shows the coach's move. It counts as a hint only if it comes before the player moves. */
  async hint(): Promise<void> {
    await this.queue;
    const view = this.latest;
    if (view.isOver || view.awaitsComputer || !this.onScreen) return;
    this.findingHint.value = true;
    this.job = new RunningJob({ type: "hint", game: view.game, revision: view.revision });
    const result = await this.job.result.finally(() => {
      this.findingHint.value = false;
    });
    if (!result || this.latest !== view) return;
    this.latest = this.updateIn(result).view;
    this.showHint(this.latest);
  }

  /** Whether a request is on its way. */
  protected get asking(): boolean {
    return this.queued > 0;
  }

  /** Sends an action, unless `isWanted` finds that earlier requests have made it pointless. */
  protected act(action: Action, isWanted: (view: View) => boolean = () => true): Promise<void> {
    return this.inTurn(async () => {
      const { game, revision } = this.latest;
      if (!isWanted(this.latest)) return;
      try {
        await this.send({ type: "act", game, revision, action }, action);
      } catch (error) {
        if (!this.showRefusal(failureOf(error), action)) await this.reopen();
      }
    });
  }

  /** Stops any thinking, does `step` after those before it, and then lets the computer reply. */
  protected inTurn(step: () => Promise<void>): Promise<void> {
    this.stopThinking();
    this.queued += 1;
    const done = this.queue.then(step).finally(() => {
      this.queued -= 1;
    });
    // The next step waits for the reply too, in case a poll in flight has already played it.
    this.queue = done.catch(() => {}).then(() => this.letComputerMove());
    return done;
  }

  protected async send(request: Request, action: Action | null = null): Promise<void> {
    await this.receive(await ask(request, this.type), action);
  }

  /** Shows the game as Rust has it. */
  protected reopen(): Promise<void> {
    return this.send({ type: "open", game: this.latest.game }).catch(() => showToast(t().failed));
  }

  private async letComputerMove(): Promise<void> {
    const { game, revision, awaitsComputer } = this.latest;
    if (!awaitsComputer || !this.onScreen || this.asking) return;
    const notBefore = this.played.then(() => pause(this.leastReplyMs));
    this.job = new RunningJob({ type: "reply", game, revision }, { notBefore });
    const result = await this.job.result.catch(() => this.askAgainLater());
    if (result) await this.receive(result, null);
  }

  /** The player cannot move until the computer has, so a reply that failed is not given up. */
  private askAgainLater(): void {
    const view = this.latest;
    showToast(t().failed);
    setTimeout(() => {
      if (this.onScreen && this.latest === view) void this.inTurn(() => this.reopen());
    }, ASK_AGAIN_MS);
  }

  private receive(response: Response, action: Action | null): Promise<void> | void {
    const [before, update] = [this.latest, this.updateIn(response)];
    this.latest = update.view;
    return this.play(update, action, before);
  }

  private updateIn(response: Response): Update<View, Event> {
    if (response.type !== this.type)
      throw new Error(`Expected ${this.type}, got ${response.type}.`);
    return response as unknown as Update<View, Event>;
  }
}

/** Runs a game while it is shown. During its last move, Back brings the result first. */
export function useController(game: GameController<GameView>): void {
  useLayoutEffect(() => {
    game.enter();
    return () => game.leave();
  }, [game]);
  useLayoutEffect(() => holdBack(() => game.hurryToResult()), [game]);
}
