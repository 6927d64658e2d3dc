/** What AndroidBridge.kt offers. It calls back with `androidback` and `androidinsets` events. */
type AndroidBridge = {
  /** JSON such as `{"top":24,"right":0,"bottom":48,"left":0}`, in CSS pixels. */
  insets(): string;
  interceptBack(intercept: boolean): void;
};

declare global {
  interface Window {
    androidBridge?: AndroidBridge;
  }
}

let backHandler: (() => void) | null = null;
const onBack = () => backHandler?.();

/** Takes over Android's Back. With null the system has it again, and leaves the app. */
export function setBackHandler(handler: (() => void) | null): void {
  backHandler = handler;
  window.addEventListener("androidback", onBack);
  window.androidBridge?.interceptBack(handler !== null);
}

/**
 * Keeps `--inset-top`, `-right`, `-bottom` and `-left` clear of notches and system bars.
 * Android's WebView before 140 reports zero through `env()`, so the activity measures them too.
 */
export function watchInsets(): void {
  applyInsets();
  window.addEventListener("androidinsets", applyInsets);
}

function applyInsets(): void {
  const native: Record<string, number> = JSON.parse(window.androidBridge?.insets() ?? "{}");
  for (const side of ["top", "right", "bottom", "left"]) {
    const inset = `max(env(safe-area-inset-${side}, 0px), ${native[side] ?? 0}px)`;
    document.documentElement.style.setProperty(`--inset-${side}`, inset);
  }
}
