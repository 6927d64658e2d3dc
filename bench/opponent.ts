// The computer opponent as the app runs it: beside a page that must keep drawing.
import { setTimeout as sleep } from "node:timers/promises";
import { ownCpuSeconds, peakMemory } from "./processes.ts";
import { atLeast, atMost, repeat, report, sum, under } from "./report.ts";
import { withApp } from "./window.ts";

const REPLIES = 8;

/** Runs in the page: waits for a job, and counts the frames drawn meanwhile. */
function watchJob(task, done) {
  const ask = async (request) => {
    const reply = await window.__TAURI_INTERNALS__.invoke("request", { request });
    return reply.ok?.job ?? done({ failure: reply.error });
  };
  let frames = 0;
  let frame = requestAnimationFrame(function count() {
    frames++;
    frame = requestAnimationFrame(count);
  });
  const start = performance.now();
  function follow(job) {
    if (job.state === "running")
      return setTimeout(() => ask({ type: "jobPoll", id: job.id }).then(follow), 10);
    cancelAnimationFrame(frame);
    done({ result: job.result, ms: performance.now() - start, frames });
  }
  ask({ type: "think", task }).then(follow);
}

async function think(app, task) {
  const watched = await app.page.executeAsync(watchJob, task);
  if (!watched.result) throw new Error(`${task.type} gave no result: ${JSON.stringify(watched)}`);
  return watched;
}

/** Makes a move for the player, and returns the task of answering it. */
async function provoke(app) {
  const slot = "computer";
  const { view } = await app.ask({ type: "jungleOpen", slot });
  const { from, to } = view.moves[0];
  const moved = await app.ask({ type: "jungleMove", slot, revision: view.revision, from, to });
  return { type: "jungleReply", slot, revision: moved.view.revision };
}

/** The time that a cancel takes, with its trip through the driver, and all the work after it. */
async function msToStop(app) {
  const { job } = await app.ask({ type: "think", task: await provoke(app) });
  await sleep(50);
  const start = performance.now();
  await app.ask({ type: "jobCancel", id: job.id });
  const [cancelMs, before] = [performance.now() - start, ownCpuSeconds(app.pid)];
  await sleep(500);
  return cancelMs + (ownCpuSeconds(app.pid) - before) * 1000;
}

export function opponent() {
  return withApp({}, async (app) => {
    const before = peakMemory(app.pid);
    const { jungleOptions: options } = (await app.ask({ type: "overview" })).overview;
    const elephant = { level: "elephant", side: "blue" };
    await app.ask({ type: "jungleNew", slot: "computer", options, opponent: elephant });
    const replies = await repeat(REPLIES, async () => think(app, await provoke(app)));
    const times = replies.map(({ ms }) => ms / 1000);
    const rate = sum(replies.map(({ frames }) => frames)) / sum(times);
    report("Elephant's slowest reply", Math.max(...times), "s", atMost(1.5));
    report("Window frame rate as it thinks", rate, "fps", atLeast(58));
    report("Memory that it takes", peakMemory(app.pid) - before, "MB", atMost(32));
    report("Time to stop it", await msToStop(app), "ms", under(50));
  });
}
