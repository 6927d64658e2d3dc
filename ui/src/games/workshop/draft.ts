import { t } from "../../i18n";
import type { BuiltLevel, DraftEdit } from "../../protocol";
import { ask } from "../../state/backend";
import { showToast } from "../../state/messages";
import { showRefusal } from "./refusals";
import { WatchedLevel } from "./watched-level";

/** The prover waits this long after a change, in case another follows. */
const REST_MS = 120;

/** An edit, or a function that makes it when its turn comes. Null is no edit. */
type Change = DraftEdit | ((level: BuiltLevel) => DraftEdit | null);

/** A level that is being painted. Rust makes and saves each edit, and answers with the level. */
export class Draft extends WatchedLevel {
  private queue: Promise<unknown> = Promise.resolve();
  private queued = 0;
  private rest: number | undefined;
  private isOpen = false;

  /** Lets the prover run, until the returned function is called. */
  open(): () => void {
    this.isOpen = true;
    void this.measure();
    return () => {
      this.isOpen = false;
      this.stopMeasuring();
    };
  }

  /** Edits go one at a time, so that each of several quick ones builds on the last. */
  edit(change: Change): Promise<void> {
    this.stopMeasuring();
    this.queued += 1;
    const done = this.queue
      .then(() => this.send(change))
      .finally(() => {
        this.queued -= 1;
        if (this.queued === 0 && this.isOpen)
          this.rest = window.setTimeout(() => this.measure(), REST_MS);
      });
    this.queue = done.catch(() => {});
    return done;
  }

  /** Settles once every edit so far has been answered. */
  saved(): Promise<unknown> {
    return this.queue;
  }

  override stopMeasuring(): void {
    clearTimeout(this.rest);
    super.stopMeasuring();
  }

  private async send(change: Change): Promise<void> {
    const level = this.level.peek();
    const edit = typeof change === "function" ? change(level) : change;
    if (!edit) return;
    try {
      this.level.value = (
        await ask({ type: "change", change: { kind: "editDraft", id: level.id, edit } }, "built")
      ).level;
      // Nothing on the board shows it, and it makes a level much harder.
      const { colours } = this.level.peek();
      if (edit.type === "stroke" && colours > level.colours)
        showToast(t().workshop.painter.moreColours(colours));
    } catch (error) {
      showRefusal(error);
    }
  }
}
