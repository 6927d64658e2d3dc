import { type Signal, signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { BuiltId, BuiltLevel } from "../../protocol";
import { ask, failureOf } from "../../state/backend";
import { RunningJob } from "../../state/jobs";

export async function openBuilt(id: BuiltId): Promise<BuiltLevel> {
  return (await ask({ type: "catalog", which: { kind: "built", id } }, "built")).level;
}

/** A built level on screen. While it is measured, each round of the prover sharpens its figure. */
export class WatchedLevel {
  readonly level: Signal<BuiltLevel>;
  private job: RunningJob | null = null;

  constructor(level: BuiltLevel) {
    this.level = signal(level);
  }

  async measure(): Promise<void> {
    const { id, needsMeasuring } = this.level.peek();
    if (!needsMeasuring || this.job) return;
    const job = new RunningJob({ type: "measure", id });
    this.job = job;
    // It is refused if the level has just been deleted.
    const result = await job.result.catch((error) => void failureOf(error));
    // A round that was stopped may be about the level as it was.
    if (this.job !== job) return;
    this.job = null;
    if (result?.type !== "built") return;
    this.level.value = result.level;
    await this.measure();
  }

  stopMeasuring(): void {
    this.job?.stop();
    this.job = null;
  }
}

/** The level, which is measured on this device for as long as the component is shown. */
export function useMeasured(first: BuiltLevel): BuiltLevel {
  const watched = useMemo(() => new WatchedLevel(first), [first]);
  useLayoutEffect(() => {
    void watched.measure();
    return () => watched.stopMeasuring();
  }, [watched]);
  return watched.level.value;
}
