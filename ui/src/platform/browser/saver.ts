import type { Answer, CallCore } from "./answer";
import * as store from "./store";
import { displaced } from "./tabs";

const RETRY_MS = 1000;

/** Keeps IndexedDB level with the core, one write at a time. Only a flush waits for it. */
export class Saver {
  private rounds: Promise<void> = Promise.resolve();
  private isRoundDue = false;
  private retry: number | undefined;
  private hasRead = false;

  constructor(private readonly call: CallCore) {}

  /** Hands the core the saves that it starts from. If they cannot be read, it raises a notice. */
  async loadFirst(): Promise<void> {
    const stored = await store.readFirst().catch(() => null);
    this.hasRead = stored !== null;
    const loading = this.call((_, core) => core.load(stored));
    // The core answers in order, so the next call need wait only if it may want another player's.
    if (stored?.names.some((name) => name.includes("/"))) await this.load((await loading).unread);
    else loading.catch(() => {});
  }

  follow({ needsSaving, shouldRetry }: Answer): void {
    if (displaced.peek()) return;
    // A core that has panicked has nothing left to save.
    const save = () => void this.flush().catch(() => {});
    if (shouldRetry) {
      this.retry ??= window.setTimeout(save, RETRY_MS);
    } else if (needsSaving) {
      save();
    }
  }

  /** Settles once all that has changed so far is stored, or has failed to be. */
  flush(): Promise<void> {
    if (!this.isRoundDue) this.rounds = this.rounds.then(() => this.round());
    this.isRoundDue = true;
    return this.rounds;
  }

  private async load(unread: string[]): Promise<void> {
    if (unread.length === 0) return;
    if (!this.hasRead) return this.loadFirst();
    const stored = await store.read(unread).catch(() => null);
    await this.call((_, core) => core.load(stored));
  }

  private async round(): Promise<void> {
    await this.load((await this.call((session) => session.status())).unread);
    clearTimeout(this.retry);
    this.retry = undefined;
    const begun = this.call((session) => session.beginSaves());
    this.isRoundDue = false;
    const { writes } = await begun;
    if (writes.length === 0) return;
    const isStored = await store.write(writes).then(
      () => true,
      () => false,
    );
    await this.call((session) => session.endSaves(isStored));
  }
}
