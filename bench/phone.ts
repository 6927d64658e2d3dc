// Dropped frames and main-thread work in Chromium, slowed to the speed of a cheap phone.
import { touchMove } from "../tests/support/journey.ts";
import { heavyGames } from "./cascades.ts";
import { onBarePage, onSlowPhone, trace } from "./chromium.ts";
import { atMost, report, under } from "./report.ts";
import { droppedPercent, meanWork, WORK } from "./spans.ts";

/** Runs in the page: marks in the trace where each cascade begins and ends. */
function markCascades() {
  const board = document.querySelector(".board");
  new MutationObserver(() => {
    const busy = board.hasAttribute("data-busy");
    performance.mark(busy ? "span begins" : "span ends");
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
  performance.mark("span begins");
  for (let step = 0; step < 60; step++) {
    for (const square of squares) square.style.animation = `${step % 2 ? "fro" : "to"} 160ms`;
    await new Promise((end) => squares[0].addEventListener("animationend", end, { once: true }));
  }
  performance.mark("span ends");
}

function traceSquares(phone) {
  return trace(phone, WORK, () => phone.page.evaluate(slideSquares));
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
