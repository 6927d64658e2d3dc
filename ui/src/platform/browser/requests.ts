import type { Reply, Request } from "../../protocol";
import { Core } from "./core";
import { takeOver } from "./tabs";

let core: Core | undefined;
let previous: Promise<unknown> = Promise.resolve();

/** Lends the core once it has done all that was asked before. A panic costs only that request. */
export function withCore<T>(use: (core: Core) => Promise<T>): Promise<T> {
  const result = previous.then(async () => {
    if (!core) takeOver();
    if (!core || core.hasPanicked) core = await Core.open();
    return use(core);
  });
  previous = result.catch(() => {});
  return result;
}

export function send(request: Request): Promise<Reply> {
  return withCore((core) => core.send(request));
}

export function prepareToThink(): void {
  core?.thinker.prepare();
}
