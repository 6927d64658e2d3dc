import { effect } from "@preact/signals";
import type { Response, Task } from "../protocol";
import { ask } from "./backend";
import { suspended } from "./lifecycle";

const POLL_MS = 30;

interface Options {
  /** Hears how much is done, from 0 to 1. */
  onProgress?(share: number): void;
  /** The result is left uncollected, and so has no effect, until this settles. */
  notBefore?: Promise<unknown>;
}

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Rust thinks about one thing at a time. */
let current: RunningJob | null = null;

/**
 * For work that must not take the thinker from another. `start` is called in the same turn in which
 * no job is running, since after an `await` one might be.
 */
export async function whenNoJob<T>(start: () => T): Promise<T> {
  while (current) await current.result.catch(() => {});
  return start();
}

/** A job on Rust's worker thread. It stops in the background, and starts again on resume. */
export class RunningJob {
  /** Null if it was stopped first. A result that comes all the same has taken effect. */
  readonly result: Promise<Response | null>;
  private stopped = false;
  /** Cuts the current wait short. */
  private wake: () => void = () => {};

  constructor(
    private readonly task: Task,
    private readonly options: Options = {},
  ) {
    current?.stop();
    current = this;
    const stopWatching = effect(() => {
      void suspended.value;
      this.wake();
    });
    this.result = this.think().finally(() => {
      stopWatching();
      if (current === this) current = null;
    });
  }

  stop(): void {
    this.stopped = true;
    this.wake();
  }

  private get interrupted(): boolean {
    return this.stopped || suspended.peek();
  }

  private async think(): Promise<Response | null> {
    while (!this.stopped) {
      const result = suspended.peek() ? await this.wait() : await this.runJob();
      if (result) return result;
    }
    return null;
  }

  private async runJob(): Promise<Response | null> {
    const { onProgress, notBefore } = this.options;
    let { job } = await ask({ type: "think", task: this.task }, "job");
    if (notBefore && !this.interrupted) await this.wait(notBefore);
    while (job.state !== "cancelled" && !job.result) {
      if (!this.interrupted) await this.wait(pause(POLL_MS));
      if (this.interrupted) {
        await ask({ type: "cancel", job: job.id }, "done");
        return null;
      }
      ({ job } = await ask({ type: "poll", job: job.id }, "job"));
      if (job.total > 0) onProgress?.(job.done / job.total);
    }
    return job.result;
  }

  private wait(until?: Promise<unknown>): Promise<null> {
    return new Promise((resolve) => {
      const wake = (): void => resolve(null);
      this.wake = wake;
      until?.then(wake, wake);
    });
  }
}
