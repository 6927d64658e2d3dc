// Dropped frames and main-thread work in Chromium, slowed to the speed of a cheap phone.
import { touchMove } from "../tests/support/journey.ts";
import { heavyGames } from "./cascades.ts";
import { FRAMES, named, onBarePage, onSlowPhone, trace } from "./chromium.ts";
import { atMost, report, sum, under } from "./report.ts";

const FRAME_US = 1e6 / 60;
const WORK = ["toplevel", "blink.user_timing", FRAMES];

/** Runs in the page: marks in the trace where each cascade begins and ends. */
function markCascades() {
  const board = document.querySelector(".board");
  new MutationObserver(() => {
    const busy = board.hasAttribute("data-busy");
    performance.mark(busy ? "cascade begins" : "cascade ends");
    if (!busy) dispatchEvent(new Event("cascadeend"));
  }).observe(board, { attributeFilter: ["data-busy"] });
}

async function traceCascades(phone, moves) {
  await phone.page.evaluate(markCascades);
  return trace(phone, WORK, async () => {
    for (const move of moves) {
      const ended = phone.page.evaluate(
        () => new Promise((end) => addEventListener("cascadeend", () => end(), { once: true })),
      );
      await touchMove(phone, move);
      await ended;
    }
  });
}

/** Runs in the page: five plain squares slide to and fro, at the pace of a cascade's steps. */
async function slideSquares() {
  document.body.innerHTML = `<style>
    div { width: 46px; height: 46px; background: red }
    @keyframes to { to { transform: translateX(100%) } }
    @keyframes fro { from { transform: translateX(100%) } }
  </style>${"<div></div>".repeat(5)}`;
  const squares = document.querySelectorAll("div");
  performance.mark("cascade begins");
  for (let step = 0; step < 60; step++) {
    for (const square of squares) square.style.animation = `${step % 2 ? "fro" : "to"} 160ms`;
    await new Promise((end) => squares[0].addEventListener("animationend", end, { once: true }));
  }
  performance.mark("cascade ends");
}

function traceSquares(phone) {
  return trace(phone, WORK, () => phone.page.evaluate(slideSquares));
}

/** Each cascade's first and last moment. */
function spansOf(events) {
  const ends = named(events, "cascade ends");
  return named(events, "cascade begins").map(({ ts }, index) => [ts, ends[index].ts]);
}

/** The display's frames that Chromium could not draw in time, in percent of all the cascades'. */
function droppedPercent(events) {
  const spans = spansOf(events);
  const inCascade = ({ ts }) => spans.some(([begin, end]) => begin <= ts && ts < end);
  if (!named(events, "DrawFrame").some(inCascade)) throw new Error("The trace shows no frames.");
  // In a partial update the compositor has moved the tiles, and only the main thread was late.
  const dropped = named(events, "DroppedFrame").filter(
    (event) => inCascade(event) && !event.args.hasPartialUpdate,
  );
  return (100 * dropped.length) / framesIn(spans);
}

function framesIn(spans) {
  return sum(spans.map(([begin, end]) => end - begin)) / FRAME_US;
}

/** How many milliseconds the main thread worked in a sixtieth of a second of the cascades. */
function meanWork(events) {
  const mainThread = named(events, "cascade ends")[0].tid;
  const tasks = named(events, "ThreadControllerImpl::RunTask").filter(
    ({ tid, dur }) => tid === mainThread && dur,
  );
  if (tasks.length === 0) throw new Error("The trace holds no tasks of the main thread.");
  const workIn = ([from, to]) =>
    sum(tasks.map(({ ts, dur }) => Math.max(0, Math.min(to, ts + dur) - Math.max(from, ts))));
  const spans = spansOf(events);
  return sum(spans.map(workIn)) / 1000 / framesIn(spans);
}

export async function phone() {
  const bare = meanWork(await onBarePage(traceSquares));
  report("Slow phone, a bare page: work a frame", bare, "ms");
  for (const heavy of await heavyGames()) {
    const events = await onSlowPhone(heavy, (phone) => traceCascades(phone, heavy.moves));
    const name = `Slow phone, ${heavy.name}`;
    report(`${name}: frames dropped`, droppedPercent(events), "%", under(2));
    report(`${name}: work over the bare page's`, meanWork(events) / bare, "×", atMost(3.5));
  }
}
