// The site's first script. While the page's own loads, a worker fetches and compiles the core, and
// the saves are read. `core.ts` and `store.ts` in `ui/src/platform/browser/` take them over.
import "./boot.ts";
import { readSome, tellOlderTabs } from "../src/platform/browser/database.ts";

if (document.documentElement.dataset.boot === "loading") {
  const { src } = document.currentScript as HTMLScriptElement;
  window.earlyCoreWorker = new Worker(new URL("assets/core-worker.js", src));
  // Nothing else is listening yet, so the page starts another and learns of the fault from that.
  window.earlyCoreWorker.onerror = () => delete window.earlyCoreWorker;

  // An older tab must stop saving before this one reads.
  tellOlderTabs();
  window.earlySaves = readSome();
  // The store learns of a failure when it takes over, and says so.
  window.earlySaves.catch(() => {});
}
