import { useSignal, useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Action, TrailView } from "../../protocol";
import { prepared, usePreparing } from "./preparing";
import { actOnRun } from "./requests";

/** Takes a step of the run. It gives null if another step was still on its way. */
export type TakeStep = (action: Action) => Promise<TrailView | null>;

/** A run on screen. It follows the player's steps, and the levels and chances as they come. */
export function useRun(first: TrailView): [TrailView, TakeStep] {
  const run = useSignal(first);
  const isAsking = useRef(false);
  // Any that is there already is older than the view that this screen has just opened.
  const stale = useRef(prepared.peek());
  useSignalEffect(() => {
    const [view, shown] = [prepared.value, run.peek()];
    if (view !== stale.current && view?.id === shown.id && view.revision === shown.revision)
      run.value = view;
  });
  usePreparing(first.slot, run.value.needsPreparing, run.value.revision);

  async function takeStep(action: Action): Promise<TrailView | null> {
    if (isAsking.current) return null;
    isAsking.current = true;
    run.value = await actOnRun(run.peek(), action).finally(() => {
      isAsking.current = false;
    });
    return run.peek();
  }
  return [run.value, takeStep];
}
