import type { Reply, Request } from "../../protocol";
import type { Answer, CallCore } from "./answer";
import type { CoreApi } from "./core-worker";
import { RustWorker } from "./rust-worker";
import { Saver } from "./saver";
import { Thinker } from "./thinker";

declare global {
  interface Window {
    /** The worker that `ui/web/head-start.ts` has started, until a core takes it. */
    earlyCoreWorker?: Worker;
  }
}

function takeWorker(): Worker {
  const early = window.earlyCoreWorker;
  delete window.earlyCoreWorker;
  return early ?? new Worker(new URL("./core-worker.ts", import.meta.url));
}

/** Rust's core in a worker, with the saving and thinking that it asks of its host. */
export class Core {
  readonly call: CallCore = async (method) => {
    const answer: Answer = JSON.parse(await this.worker.call((core) => method(core.session, core)));
    this.thinker.follow(answer);
    this.saver.follow(answer);
    return answer;
  };

  private readonly worker = new RustWorker<CoreApi>(takeWorker());
  private readonly saver = new Saver(this.call);
  readonly thinker = new Thinker(this.call);

  static async open(): Promise<Core> {
    const core = new Core();
    await core.saver.loadFirst();
    return core;
  }

  get hasPanicked(): boolean {
    return this.worker.hasEnded;
  }

  async send(request: Request): Promise<Reply> {
    const json = JSON.stringify(request);
    const { reply } = await this.call((session) => session.request(json, false));
    if (reply) return reply;
    await this.saver.flush();
    return (await this.call((session) => session.request(json, true))).reply as Reply;
  }
}
