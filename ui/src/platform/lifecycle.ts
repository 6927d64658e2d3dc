import { listen, TauriEvent } from "@tauri-apps/api/event";

type Handlers = { suspend: () => void; resume: () => void };

/** Calls `suspend` and `resume` in strict turns, whichever of several signals arrives first. */
export function watchLifecycle({ suspend, resume }: Handlers): void {
  let suspended = false;
  const leave = () => {
    if (suspended) return;
    suspended = true;
    suspend();
  };
  const comeBack = () => {
    if (!suspended) return;
    suspended = false;
    resume();
  };

  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : comeBack()));
  window.addEventListener("pagehide", leave);
  window.addEventListener("pageshow", comeBack);
  listenNatively(TauriEvent.WINDOW_SUSPENDED, leave);
  listenNatively(TauriEvent.WINDOW_RESUMED, comeBack);

  // iOS suspends for a call or Control Centre and sends no resume afterwards.
  listenNatively(TauriEvent.WINDOW_FOCUS, comeBack);
  window.addEventListener("focus", comeBack);
  window.addEventListener("pointerdown", comeBack, { capture: true });
}

function listenNatively(event: TauriEvent, handler: () => void): void {
  listen(event, handler).catch((error) => console.warn(`cannot listen for ${event}`, error));
}
