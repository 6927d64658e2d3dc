/**
 * Runs in the page, in any browser. It listens to what the core tells the UI, lets a test ask the
 * core too, and notes every error. An empty store seems to hold `firstSaves`.
 */
export function installSpy(firstSaves) {
  const spy = { problems: [], view: null, jobResult: null, core: null };
  window.spy = spy;
  addEventListener("error", (event) => spy.problems.push(event.message ?? event.target.src), true);
  addEventListener("unhandledrejection", ({ reason }) => spy.problems.push(String(reason)));
  addEventListener("securitypolicyviolation", ({ blockedURI }) => spy.problems.push(blockedURI));

  /** Overhears Comlink, whose calls have a `path` and whose answers repeat the call's `id`. */
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      if (!String(url).includes("core-worker")) return;
      spy.core = this;
      this.addEventListener("message", ({ data: { id, value } }) => {
        if (typeof value !== "string" || id.startsWith("spy")) return;
        const answer = JSON.parse(value).reply?.ok;
        const jobResult = answer?.job?.result;
        // A run on a trail is prepared behind its level, whose view is the one on the board.
        if ((jobResult ?? answer)?.type === "trail") return;
        spy.jobResult = jobResult ?? spy.jobResult;
        spy.view = (jobResult ?? answer)?.view ?? spy.view;
      });
    }

    postMessage(message, transfer) {
      const stored = message.path?.[0] === "load" && message.argumentList[0].value;
      if (stored && stored.names.length === 0)
        for (const { name, text } of firstSaves ?? []) stored.saves[name] = text;
      super.postMessage(message, transfer);
    }
  };

  /** Calls the method at `path` in a worker, as Comlink does. */
  spy.call = (worker, path, ...values) =>
    new Promise((resolve) => {
      const id = `spy ${Math.random()}`;
      worker.addEventListener("message", ({ data }) => data.id === id && resolve(data.value));
      const argumentList = values.map((value) => ({ type: "RAW", value }));
      worker.postMessage({ id, type: "APPLY", path, argumentList });
    });
  spy.send = async (request) =>
    JSON.parse(await spy.call(spy.core, ["session", "request"], JSON.stringify(request), true));
}
