import { wrap } from "comlink";
import type { Render } from "./worker";

export const render = wrap<Render>(new Worker(new URL("./worker.ts", import.meta.url)));
