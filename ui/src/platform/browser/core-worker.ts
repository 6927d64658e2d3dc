// It fetches and compiles the core itself, which leaves the page's thread to Home.
import { type Endpoint, expose, type ProxyMarked } from "comlink";
import { initSync, Session } from "#wasm/core.js";
import coreUrl from "#wasm/core.xz?url";
import type { Answer, Stored } from "./answer";
import { isUnpacked, unpack } from "./unpack";

let failure: unknown;

const api = {
  session: {} as Session & ProxyMarked,
  start(): void {
    if (failure) throw failure;
  },
  /** The list of players says whose saves are wanted next, so this may take several turns. */
  load(stored: Stored | null): string {
    if (!stored) return api.session.load(JSON.stringify({ names: null, saves: {} }));
    const { names, saves } = stored;
    for (let answer = api.session.status(); ; ) {
      const { unread }: Answer = JSON.parse(answer);
      const ready = unread.filter((name) => name in saves || !names.includes(name));
      if (ready.length === 0) return answer;
      const files = Object.fromEntries(ready.map((name) => [name, saves[name] ?? null]));
      answer = api.session.load(JSON.stringify({ names, saves: files }));
    }
  },
};

export type CoreApi = typeof api;

async function open(): Promise<void> {
  const response = await fetch(coreUrl);
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
  // The service worker keeps it unpacked, so only a first visit pays for that.
  const module = isUnpacked(response)
    ? await WebAssembly.compileStreaming(response)
    : await WebAssembly.compile(await unpack(response).arrayBuffer());
  initSync({ module });
  Object.assign(api, { session: Session.open() });
}

const opened = open().catch((error) => {
  failure = error;
});

// The first use of `Intl` loads its data, which is slow, and the page's thread then shares it.
new Intl.NumberFormat(new Intl.Locale("en").maximize().baseName).format(0);

// The page sends its first calls at once, and they wait here, in order.
expose(api, {
  postMessage: (message) => postMessage(message),
  addEventListener: (type, listener: EventListener) =>
    addEventListener(type, (event) => opened.then(() => listener(event))),
  removeEventListener() {},
} satisfies Endpoint);
