// The first message is the canvas, and the rest are a painter's orders.
import { type PaintCommand, Painter } from "./painter";

self.onmessage = ({ data: canvas }: MessageEvent<OffscreenCanvas>): void => {
  const context = canvas.getContext("2d");
  const painter = context && new Painter(context, (serial) => postMessage(serial));
  self.onmessage = ({ data }: MessageEvent<PaintCommand>): void => painter?.take(data);
};
