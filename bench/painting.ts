// Dropped frames and main-thread work while a finger paints, on the speed of a cheap phone.
import { setTimeout as sleep } from "node:timers/promises";
import { chooseBrush, openPainter } from "../tests/support/workshop.ts";
import { slowDown, trace, withPhone } from "./chromium.ts";
import { report, under } from "./report.ts";
import { droppedPercent, meanWork, WORK } from "./spans.ts";

const BRUSHES = ["Thick ice", "Crate", "Hole", "Eraser"];
/** A finger crosses about ten cells a second, and is heard once a frame. */
const MOVES_A_CELL = 6;
const FRAME_MS = 1000 / 60;

/** To and fro over four rows, in one stroke. */
async function scribble(phone) {
  const corners = ["b6", "g6", "g5", "b5", "b4", "g4", "g3", "b3"];
  const points = await Promise.all(corners.map((cell) => phone.centreOf(cell)));
  const cell = points[2].y - points[1].y;
  const mark = (name) => phone.page.evaluate((name) => void performance.mark(name), name);
  await mark("span begins");
  const touches = [phone.touch("touchStart", points[0])];
  for (const [index, to] of points.slice(1).entries()) {
    const from = points[index];
    const moves = Math.round((MOVES_A_CELL * Math.hypot(to.x - from.x, to.y - from.y)) / cell);
    for (let move = 1; move <= moves; move++) {
      const along = (axis) => from[axis] + ((to[axis] - from[axis]) * move) / moves;
      touches.push(phone.touch("touchMove", { x: along("x"), y: along("y") }));
      await sleep(FRAME_MS);
    }
  }
  await Promise.all([...touches, phone.lift()]);
  await phone.answered();
  await mark("span ends");
}

export function painting() {
  return withPhone({ settings: { music: true } }, async (phone) => {
    await openPainter(phone);
    await slowDown(phone);
    for (const brush of BRUSHES) {
      await chooseBrush(phone, brush);
      const events = await trace(phone, WORK, () => scribble(phone));
      const name = `Slow phone, painting with ${brush.toLowerCase()}`;
      report(`${name}: frames dropped`, droppedPercent(events), "%", under(2));
      // New paint needs the main thread, unlike a tile that is already on its way.
      report(`${name}: frames late`, droppedPercent(events, { countsPartial: true }), "%");
      report(`${name}: work a frame`, meanWork(events), "ms");
    }
  });
}
