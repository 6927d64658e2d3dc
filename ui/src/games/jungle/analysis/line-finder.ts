import { computed, effect, signal } from "@preact/signals";
import { t } from "../../../i18n";
import type { GameId, JungleLines } from "../../../protocol";
import { RunningJob, whenNoJob } from "../../../state/jobs";
import { showToast } from "../../../state/messages";
import type { StudyGame, StudyView } from "./game";

/** The lines of so many positions are remembered, and the oldest go first. */
const MOST_REMEMBERED = 300;

/**
 * Asks Rust for rounds of analysis until the study's current position has settled. A round is left
 * to end when the study moves on: it is short, and stopping it would cost the site its worker.
 */
export class LineFinder {
  /** By the text of the game that they are about. */
  private readonly known = signal(new Map<string, JungleLines>());
  /** Those of the current position, and never of another. */
  readonly lines = computed(() => this.known.value.get(this.game.current.value.text ?? "") ?? null);
  /** Set until the next move, if the engine could not be asked. */
  readonly hasFailed = signal(false);
  private job: RunningJob | null = null;
  /** Rust may have been a step ahead of this view, but then a newer one is on its way. */
  private settledAt: StudyView | null = null;
  private isOnScreen = false;
  private isAsking = false;

  constructor(
    private readonly game: StudyGame,
    private readonly id: GameId,
  ) {}

  /** Follows the study, until the returned function is called. */
  start(): () => void {
    this.isOnScreen = true;
    const stopFollowing = effect(() => {
      void this.game.current.value;
      queueMicrotask(() => this.deepen());
    });
    return () => {
      stopFollowing();
      this.isOnScreen = false;
      this.job?.stop();
    };
  }

  private get wantsRound(): boolean {
    const isDone = this.lines.peek()?.isSettled || this.settledAt === this.game.current.peek();
    return this.isOnScreen && !isDone;
  }

  private async deepen(): Promise<void> {
    if (this.isAsking) return;
    this.isAsking = true;
    this.hasFailed.value = false;
    try {
      while (this.wantsRound) await whenNoJob(() => this.wantsRound && this.askForRound());
    } catch {
      this.hasFailed.value = true;
    } finally {
      this.isAsking = false;
    }
  }

  private async askForRound(): Promise<void> {
    const view = this.game.current.peek();
    this.job = new RunningJob({ type: "analyse", id: this.id });
    const result = await this.job.result;
    if (result?.type !== "lines") return;
    if (result.countsAsHelp) showToast(t().lines.countsAsHelp);
    if (result.lines.isSettled) this.settledAt = view;
    this.remember(result.lines);
  }

  private remember(lines: JungleLines): void {
    const old = this.known.peek().get(lines.text);
    // A search that has begun again must first catch up with what is already shown.
    const isBehind = old && lines.depth < old.depth && !lines.isSettled;
    if (isBehind || JSON.stringify(old) === JSON.stringify(lines)) return;
    const kept = [...this.known.peek()].slice(-MOST_REMEMBERED);
    this.known.value = new Map(kept).set(lines.text, lines);
  }
}
