import { type Endpoint, expose, wrap } from "comlink";
import { type PaintCommand, Painter } from "./painter";

const onRest = wrap<(serial: number) => void>(self as Endpoint);
let painter: Painter | null = null;

const api = {
  start(canvas: OffscreenCanvas): void {
    const context = canvas.getContext("2d");
    painter = context && new Painter(context, (serial) => void onRest(serial));
  },
  take: (order: PaintCommand): void => painter?.take(order),
};

export type PainterApi = typeof api;

expose(api);
