// The web version's engines, in phone-sized Chromium.

import { setTimeout as sleep } from "node:timers/promises";
import { doorTo } from "../tests/support/doors.ts";
import { playFlip } from "../tests/support/flip.ts";
import { nearlyLose, reach } from "../tests/support/journey.ts";
import { act, makeMove, newGame, playOn, think } from "../tests/support/lab.ts";
import { versionFiles } from "../tests/web/support/site.ts";
import { withLab } from "./lab.ts";
import { atLeast, atMost, median, repeat, report, sum, under } from "./report.ts";
import { withSite } from "./site.ts";

const RULES = { jumps: "sideways", noChasing: false, faceToFace: false };

/** Each sets up a game, and returns a task that is the same work natively and on the web. */
const TASKS = {
  async "Jungle review"(core) {
    const first = await newGame(core, { kind: "jungle", options: RULES });
    const isLong = ({ history, result }) => history.length === 30 || result;
    const choose = ({ history, moves }) => moves[history.length % moves.length];
    const view = await playOn(core, first, isLong, choose);
    await act(core, view, { type: "resign", side: "red" });
    return { type: "review", game: view.game };
  },
  async "Jungle hint"(core) {
    const { game, revision } = await newGame(core, { kind: "jungle", options: RULES });
    return { type: "hint", game, revision };
  },
  async "Flip Jungle hint"(core) {
    const { game, revision } = await playFlip(core, { turns: "a1 b2 c3 d4" });
    return { type: "hint", game, revision };
  },
  async "Journey review"(core) {
    await reach(core, 12);
    const view = await nearlyLose(core, 12);
    await makeMove(core, view, view.swaps[0]);
    return { type: "review", game: view.game };
  },
};

export function web() {
  return withSite({}, async (withProfile, server) => {
    await withProfile((profile) => engines(profile, server, true));
    await withProfile((profile) => engines(profile, server, false));
    await withProfile((profile) => framesWhileThinking(profile, server));
  });
}

export async function openHome(profile, server, thinker = "thinker-simd") {
  const page = await profile.newPage();
  await page.goto(server.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const files = [thinker, "thinker-worker"].map((name) =>
    versionFiles().find((file) => file.includes(name)),
  );
  await page.evaluate(async ([module, script]) => {
    window.thinker = await WebAssembly.compile(await (await fetch(module)).arrayBuffer());
    window.thinkerScript = script;
  }, files);
  const send = (request) => page.evaluate((request) => window.spy.send(request), request);
  return { page, send, ask: async (request) => (await send(request)).reply.ok };
}

/** Runs in the page: starts work in a new worker, as the page does after a cancel. */
export function startWork(text) {
  const worker = new Worker(window.thinkerScript);
  const start = performance.now();
  window.spy.call(worker, ["start"], window.thinker);
  window.worker = worker;
  window.took = window.spy.call(worker, ["think"], text).then(() => performance.now() - start);
}

async function engines(profile, server, hasSimd) {
  const site = await openHome(profile, server, hasSimd ? "thinker-simd" : "thinker-plain");
  const { page } = site;
  const stops = [];

  async function timeToStop(work, after) {
    const [worker] = await Promise.all([
      page.waitForEvent("worker"),
      page.evaluate(startWork, work),
    ]);
    await sleep(after);
    const start = performance.now();
    await Promise.all([
      worker.waitForEvent("close"),
      page.evaluate(() => window.worker.terminate()),
    ]);
    return performance.now() - start;
  }

  for (const [name, prepare] of Object.entries(TASKS)) {
    const { work } = await site.send({ type: "think", task: await prepare(site) });
    const shares = await repeat(3, async () => {
      const native = await withLab(async (lab) => {
        const [task, start] = [await prepare(lab), performance.now()];
        await think(lab, task);
        return performance.now() - start;
      });
      await page.evaluate(startWork, work);
      const took = await page.evaluate(() => window.took.finally(() => window.worker.terminate()));
      return (100 * native) / took;
    });
    const figure = `Web: speed of a ${name}${hasSimd ? "" : ", without SIMD"}`;
    report(figure, median(shares), "% of native", hasSimd ? atLeast(60) : null);
    for (const after of hasSimd ? [90, 130, 170, 210] : [])
      stops.push(await timeToStop(work, after));
  }
  if (hasSimd) report("Web: longest time to stop thinking", Math.max(...stops), "ms", under(100));
}

/** Runs in the page: notes the gaps between frames for as long as work runs. */
function watchFrames() {
  const { postMessage } = Worker.prototype;
  let [isThinking, last] = [false, 0];
  window.gaps = [];
  Worker.prototype.postMessage = function (message, ...rest) {
    postMessage.call(this, message, ...rest);
    if (message.path?.[0] !== "think") return;
    isThinking = true;
    this.addEventListener("message", ({ data }) => {
      if (data.id === message.id) isThinking = false;
    });
  };
  requestAnimationFrame(function frame(now) {
    if (isThinking) window.gaps.push(now - last);
    last = now;
    requestAnimationFrame(frame);
  });
}

async function framesWhileThinking(profile, server) {
  const site = await openHome(profile, server);
  const { page } = site;
  const opponent = { level: "elephant", side: "blue" };
  const view = await newGame(site, { kind: "jungle", options: RULES, opponent });
  await makeMove(site, view, { from: "g3", to: "g4" });
  for (const game of ["jungle", "computer"]) await page.locator(doorTo(game)).tap();
  for (let plies = 2; plies <= 12; plies += 2) {
    await page.waitForFunction((plies) => window.spy.view?.history.length === plies, plies);
    if (plies === 2) await page.evaluate(watchFrames);
    const { from, to } = await page.evaluate(() => window.spy.view.moves[0]);
    await page.locator(".board:not([data-busy])").waitFor();
    for (const cell of plies < 12 ? [from, to] : [])
      await page.locator(`[data-cell="${cell}"]`).tap();
  }
  const gaps = await page.evaluate(() => window.gaps);
  const lost = sum(gaps.map((gap) => Math.round((gap * 60) / 1000) - 1));
  report(
    "Web: frames lost while Elephant thinks",
    (100 * lost) / (gaps.length + lost),
    "%",
    atMost(0),
  );
}
