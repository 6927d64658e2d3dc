// Whether the real window keeps drawing while the computer thinks.
import { makeMove, viewIn } from "../tests/support/lab.ts";
import { atLeast, repeat, report, sum } from "./report.ts";
import { DISPLAY_HZ, withApp } from "./window.ts";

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
      return setTimeout(() => ask({ type: "poll", job: job.id }).then(follow), 10);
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
  const view = await viewIn(app, "jungle", "computer");
  const { game, revision } = await makeMove(app, view, view.moves[0]);
  return { type: "reply", game, revision };
}

export function thinking() {
  const prepare = (lab) => lab.playJungle({ opponent: { level: "elephant", side: "blue" } });
  return withApp({ prepare }, async (app) => {
    const replies = await repeat(REPLIES, async () => think(app, await provoke(app)));
    const rate = sum(replies.map(({ frames }) => frames)) / sum(replies.map(({ ms }) => ms / 1000));
    report(
      "Window frame rate while Elephant thinks",
      Math.min(rate, DISPLAY_HZ),
      "fps",
      atLeast(58),
    );
  });
}
