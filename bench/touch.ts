// How soon a tile follows a finger in Chromium, slowed to the speed of a cheap phone.
import { deal } from "./cascades.ts";
import { FRAMES, named, onBarePage, onSlowPhone, trace } from "./chromium.ts";
import { median, ofReleased, percentile, repeat, report } from "./report.ts";

const NEW_BOARDS = 5;
const TOUCHES_A_BOARD = 20;
const FRAME_MS = 1000 / 60;

/** A span of the trace begins and ends on one track. This is the next end of a name on it. */
const endOf = (events, name, { id2, pid, ts }) =>
  named(events, name).find(
    (end) => end.ph === "e" && end.pid === pid && end.id2.local === id2.local && end.ts >= ts,
  ).ts;

/**
 * When the display shows the first frame that the page committed after it had handled an event.
 * The event's own span will not do: it ends unshown if that frame had been asked for already.
 */
function shownAt(events, input) {
  const handledAt = endOf(events, "RendererMainProcessing", input);
  const commit = named(events, "Commit").find(
    ({ ph, cat, pid, ts }) =>
      ph === "b" && cat.includes(FRAMES) && pid === input.pid && ts >= handledAt,
  );
  return endOf(events, "PipelineReporter", commit);
}

/** From a finger landing, already on the move, to the frame in which its tile has followed. */
async function touchDelays(phone, start) {
  const events = await trace(phone, ["input", FRAMES], async () => {
    for (let touches = 0; touches < TOUCHES_A_BOARD; touches++) {
      const moved = { x: start.x + 18, y: start.y };
      await Promise.all([phone.touch("touchStart", start), phone.touch("touchMove", moved)]);
      await phone.page.waitForTimeout(100);
      await phone.touch("touchCancel");
      // A fixed pause falls into step with the display, and a finger lands anywhere in a frame.
      await phone.page.waitForTimeout(200 + (FRAME_MS * touches) / TOUCHES_A_BOARD);
    }
  });
  const ofType = (type) =>
    named(events, "EventLatency").filter(({ args }) => args.event_latency?.event_type === type);
  return ofType("TOUCH_PRESSED").map((down) => {
    const move = ofType("TOUCH_MOVED").find(({ ts }) => ts >= down.ts);
    return (shownAt(events, move) - down.ts) / 1000;
  });
}

async function delaysOnBoard(phone) {
  return touchDelays(phone, await phone.centreOf("d4"));
}

/** Runs in the page: one plain square follows a finger. */
function dragSquare() {
  document.body.innerHTML = `<meta name="viewport" content="width=device-width">
    <div style="width: 46px; height: 46px; background: red; touch-action: none"></div>`;
  const square = document.querySelector("div");
  let moves = 0;
  square.addEventListener("touchstart", (event) => event.preventDefault());
  square.addEventListener("pointermove", () => {
    square.style.transform = `translateX(${++moves % 2}px)`;
  });
}

/** The browser's own share, which no page can beat. */
async function delaysOnBarePage(phone) {
  await phone.page.evaluate(dragSquare);
  return touchDelays(phone, { x: 20, y: 20 });
}

const afterFirst = (boards) => boards.flatMap((delays) => delays.slice(1));

export async function touch() {
  const arcade = { game: "arcade", prepare: (lab) => deal(lab, "arcade") };
  const boards = await repeat(NEW_BOARDS, () => onSlowPhone(arcade, delaysOnBoard));
  const bare = await repeat(NEW_BOARDS, () => onBarePage(delaysOnBarePage));
  const first = median(boards.map(([delay]) => delay));
  const later = afterFirst(boards);
  const p95 = "Slow phone: touch to movement, p95";
  report("Slow phone: touch to movement, median", median(later), "ms");
  report(p95, percentile(later, 95), "ms", ofReleased(0.7));
  report("Slow phone: the first touch on a new board", first, "ms", ofReleased(0.7, p95));
  report("Slow phone, a bare page: touch to movement, p95", percentile(afterFirst(bare), 95), "ms");
}
