import { signal } from "@preact/signals";
import { watchLifecycle } from "../platform";
import { ask } from "./backend";

/** True while the app is in the background. */
export const suspended = signal(false);

export function startLifecycle(): void {
  watchLifecycle({
    suspend() {
      suspended.value = true;
      void ask({ type: "flush" }, "done");
    },
    resume() {
      suspended.value = false;
    },
  });
}
