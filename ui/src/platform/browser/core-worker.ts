import { expose, type ProxyMarked } from "comlink";
import { initSync, Session } from "#wasm/core.js";

const api = {
  session: {} as Session & ProxyMarked,
  start(module: WebAssembly.Module): void {
    initSync({ module });
    Object.assign(api, { session: Session.open() });
  },
};

export type CoreApi = typeof api;

expose(api);
