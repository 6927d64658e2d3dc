import { expose } from "comlink";
import type { Answer, CallCore } from "./answer";
import { RustWorker } from "./rust-worker";
import { thinkerModule } from "./thinker-module";
import type { ProgressListener, ThinkerApi } from "./thinker-worker";

/** Runs the core's jobs in a second worker, so that the first goes on answering. */
export class Thinker {
  private worker: RustWorker<ThinkerApi> | null = null;
  /** The job whose work is running. */
  private job: number | null = null;

  constructor(private readonly callCore: CallCore) {}

  /** Stops the work that the core no longer wants, and starts what it has handed out. */
  follow({ runningJob, work }: Answer): void {
    if (this.job !== null && this.job !== runningJob) {
      this.job = null;
      this.worker?.end(new Error("The job was cancelled."));
    }
    if (runningJob !== null && work !== null) void this.run(runningJob, work);
  }

  /** The worker, which is started if it is not running. */
  prepare(): RustWorker<ThinkerApi> {
    if (!this.worker || this.worker.hasEnded) this.worker = this.startWorker();
    return this.worker;
  }

  private async run(job: number, work: string): Promise<void> {
    const worker = this.prepare();
    this.job = job;
    const result = await worker.call((remote) => remote.think(work)).catch(() => "null");
    if (this.job !== job) return;
    this.job = null;
    await this.callCore((session) => session.noteResult(job, result));
  }

  private startWorker(): RustWorker<ThinkerApi> {
    const worker = new Worker(new URL("./thinker-worker.ts", import.meta.url));
    // Progress shares the worker's own channel, so it cannot arrive after the job's result.
    const listener: ProgressListener = {
      progress: (done, total) => {
        const { job } = this;
        if (job !== null) void this.callCore((session) => session.noteProgress(job, done, total));
      },
    };
    expose(listener, worker);
    return new RustWorker(worker, thinkerModule());
  }
}
