// Makes a run's next levels and measures their chances in the background, a piece at a time.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { TrailSlot, TrailView } from "../../protocol";
import { failureOf } from "../../state/backend";
import { RunningJob, whenNoJob } from "../../state/jobs";

/** The run as the latest piece left it. */
export const prepared = signal<TrailView | null>(null);

/** The run that a screen wants prepared. Each asking is a new object. */
let wanted: { slot: TrailSlot } | null = null;
let isWorking = false;

async function preparePiece(): Promise<void> {
  const asking = wanted;
  if (!asking) return;
  // It is refused if the run has been thrown away meanwhile.
  const job = new RunningJob({ type: "prepareTrail", slot: asking.slot });
  const result = await job.result.catch((error) => failureOf(error));
  if (!result) return;
  const view = "type" in result && result.type === "trail" ? result.view : null;
  if (view) prepared.value = view;
  if (!view?.needsPreparing && wanted === asking) wanted = null;
}

/**
 * A hint or a review takes the thinker, and this goes on once that is done. A piece is not stopped
 * when its screen is left, so none is lost on the way from a won level to the map.
 */
async function prepare(): Promise<void> {
  while (wanted) await whenNoJob(preparePiece);
}

/** Prepares a run until nothing is wanted. It asks again whenever `revision` changes. */
export function usePreparing(slot: TrailSlot, isNeeded: boolean, revision = 0): void {
  useEffect(() => {
    if (!isNeeded) return;
    const asking = { slot };
    wanted = asking;
    if (!isWorking) {
      isWorking = true;
      void prepare().finally(() => {
        isWorking = false;
      });
    }
    return () => {
      if (wanted === asking) wanted = null;
    };
  }, [slot, isNeeded, revision]);
}
