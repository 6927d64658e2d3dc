// What Chromium's trace says of the spans that a page marks with "span begins" and "span ends".
import { FRAMES, named } from "./chromium.ts";
import { sum } from "./report.ts";

const FRAME_US = 1e6 / 60;
/** The categories to trace. */
export const WORK = ["toplevel", "blink.user_timing", FRAMES];

/** Each timed span's first and last moment. */
function spansOf(events) {
  const ends = named(events, "span ends");
  return named(events, "span begins").map(({ ts }, index) => [ts, ends[index].ts]);
}

/** The display's frames that Chromium could not draw in time, in percent of all the spans'. */
export function droppedPercent(events, { countsPartial = false } = {}) {
  const spans = spansOf(events);
  const inSpan = ({ ts }) => spans.some(([begin, end]) => begin <= ts && ts < end);
  if (!named(events, "DrawFrame").some(inSpan)) throw new Error("The trace shows no frames.");
  // In a partial update the compositor has moved the tiles, and only the main thread was late.
  const dropped = named(events, "DroppedFrame").filter(
    (event) => inSpan(event) && (countsPartial || !event.args.hasPartialUpdate),
  );
  return (100 * dropped.length) / framesIn(spans);
}

function framesIn(spans) {
  return sum(spans.map(([begin, end]) => end - begin)) / FRAME_US;
}

/** How many milliseconds the main thread worked in a sixtieth of a second of the spans. */
export function meanWork(events) {
  const mainThread = named(events, "span ends")[0].tid;
  const tasks = named(events, "ThreadControllerImpl::RunTask").filter(
    ({ tid, dur }) => tid === mainThread && dur,
  );
  if (tasks.length === 0) throw new Error("The trace holds no tasks of the main thread.");
  const workIn = ([from, to]) =>
    sum(tasks.map(({ ts, dur }) => Math.max(0, Math.min(to, ts + dur) - Math.max(from, ts))));
  const spans = spansOf(events);
  return sum(spans.map(workIn)) / 1000 / framesIn(spans);
}
