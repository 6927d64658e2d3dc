import { type Endpoint, expose, wrap } from "comlink";
import { initSync, think } from "#wasm/thinker.js";

export interface ProgressListener {
  progress(done: number, total: number): void;
}

const CHECK_MS = 25;

const page = wrap<ProgressListener>(self as Endpoint);
let probe: string | null | undefined;
let checkedAt = 0;

function canRead(url: string): boolean {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  try {
    request.send();
    return true;
  } catch {
    return false;
  }
}

/**
 * Chrome lets a terminated worker compute for two more seconds, and without shared memory the page
 * cannot raise a flag. But such a worker can no longer read a blob, and that it can find out.
 */
function stopIfTerminated(): void {
  if (performance.now() - checkedAt < CHECK_MS) return;
  if (probe === undefined) {
    const url = URL.createObjectURL(new Blob());
    probe = canRead(url) ? url : null;
  } else if (probe && !canRead(probe)) {
    throw new Error("The worker was terminated.");
  }
  checkedAt = performance.now();
}

const host = {
  now(): number {
    stopIfTerminated();
    return performance.now();
  },
  progress(done: number, total: number): void {
    stopIfTerminated();
    void page.progress(done, total);
  },
};

const api = {
  start: (module: WebAssembly.Module): void => void initSync({ module }),
  think: (work: string): string => think(work, host),
};

export type ThinkerApi = typeof api;

expose(api);
