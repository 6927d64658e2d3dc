import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { TARGET } from "./checkout.ts";

/** The data folder of a player with many games behind them. */
export const WELL_USED = resolve(import.meta.dirname, "../fixtures/saves/v1");

export const USUAL_RULES = { jumps: "sideways", noChasing: false, faceToFace: false };

let launches = 0;

/** Each launch has the next seed, so a test that starts from here always meets the same boards. */
export function resetSeeds() {
  launches = 0;
}

// These verbs take anything that can `ask`: the lab, the real window or the WebAssembly.

/** Starts a game in place of any other in its slot, unless `more` says otherwise. Gives its view. */
export async function newGame(core, { seed = undefined, ...spec }, more = {}) {
  const seeded = { ...spec, seed: seed?.toString() };
  return (await core.ask({ type: "start", spec: seeded, ifExists: "replace", ...more })).view;
}

export async function viewIn(core, kind, slot) {
  return (await core.ask({ type: "open", game: { kind, slot } })).view;
}

/** Gives the script and the view that come of an action. */
export function act(core, { game, revision }, action) {
  return core.ask({ type: "act", game, revision, action });
}

/** A move in any game as an action. One that stays on its cell fires a special or flips a tile. */
export function actionOf(view, { from, to = undefined }) {
  const [onTwoCells, onOne] = view.tiles ? ["swap", "fire"] : ["move", "flip"];
  return to && to !== from ? { type: onTwoCells, from, to } : { type: onOne, cell: from };
}

/** Gives the view after a move. */
export async function makeMove(core, view, move) {
  return (await act(core, view, actionOf(view, move))).view;
}

/** Plays `choose`'s moves until `found` likes the view. */
export async function playOn(core, first, found, choose = (view) => view.swaps[0]) {
  let view = first;
  while (!found(view)) view = await makeMove(core, view, choose(view));
  return view;
}

/** Gives the result of a task, once there is one. */
export async function think(core, task) {
  let { job } = await core.ask({ type: "think", task });
  while (job.state === "running") {
    await sleep(2);
    ({ job } = await core.ask({ type: "poll", job: job.id }));
  }
  return job.result;
}

export function catalog(core, kind, more = {}) {
  return core.ask({ type: "catalog", which: { kind, ...more } });
}

export function markSeen(core, kind, more) {
  return core.ask({ type: "markSeen", seen: { kind, ...more } });
}

/** The real Rust, as `menagerie-lab app` on a data folder. */
export function startLab(data, profile = "debug") {
  launches += 1;
  // A benchmark's release build may be of a commit that has no `--seed`.
  const args = ["app", "--data", data, ...(profile === "debug" ? ["--seed", `${launches}`] : [])];
  const child = spawn(join(TARGET, profile, "menagerie-lab"), args, {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const waiting = [];
  createInterface({ input: child.stdout }).on("line", (line) => waiting.shift()(JSON.parse(line)));

  function send(request) {
    return new Promise((resolveReply) => {
      waiting.push(resolveReply);
      child.stdin.write(`${JSON.stringify(request)}\n`);
    });
  }

  /** The answer to a request that must succeed. */
  async function ask(request) {
    const reply = await send(request);
    if (!reply.ok) throw new Error(`${JSON.stringify(request)}: ${JSON.stringify(reply.error)}`);
    return reply.ok;
  }

  const lab = {
    send,
    ask,
    async changeSettings(change) {
      const { overview } = await ask({ type: "overview" });
      await ask({ type: "setSettings", settings: { ...overview.settings, ...change } });
    },
    /** Starts a match-3 game, and plays `choose`'s swaps until `found` likes the view. */
    async playUntil(mode, seed, found, choose = undefined) {
      return playOn(lab, await newGame(lab, { kind: "mode", mode, seed }), found, choose);
    },
    /** Starts a Jungle game, and plays moves written like "a3a4 a7a6". */
    async playJungle({ moves = "", position = undefined, opponent = undefined, ...chosen } = {}) {
      const options = { ...USUAL_RULES, ...chosen };
      let view = await newGame(lab, { kind: "jungle", options, position, opponent });
      for (const [, from, to] of moves.matchAll(/(\w\d)(\w\d)/g))
        view = await makeMove(lab, view, { from, to });
      return view;
    },
    /** Opens a daily board, and plays it until `movesLeft` moves remain. */
    async playDay(date, movesLeft, today = date) {
      const more = { ifExists: "continue", today: { date: today } };
      const first = await newGame(lab, { kind: "daily", date }, more);
      return playOn(lab, first, (view) => view.result || view.movesLeft <= movesLeft);
    },
    async stop() {
      child.stdin.end();
      if (child.exitCode === null) await once(child, "exit");
    },
  };
  return lab;
}

/** Lends the Rust of a new player, on a data folder that goes afterwards. */
export async function withSpareLab(work) {
  const data = mkdtempSync(join(tmpdir(), "menagerie-lab-"));
  const lab = startLab(data);
  try {
    return await work(lab);
  } finally {
    await lab.stop();
    rmSync(data, { recursive: true, force: true });
  }
}

export const isSpecial = (view, cell) => view.tiles[cell].kind !== "colour";

/** A legal swap of two given kinds of tile, in that order, if the board has one. */
function swapOf(view, first, second) {
  return view.swaps
    .flatMap(({ from, to }) => [
      { from, to },
      { from: to, to: from },
    ])
    .find(({ from, to }) => view.tiles[from].kind === first && view.tiles[to].kind === second);
}

/** Plays Arcade, saving up specials, until two given kinds of tile stand side by side. */
export async function arcadeWith(lab, first, second) {
  const sparing = (view) => {
    const plain = view.swaps.filter(
      ({ from, to }) => !isSpecial(view, from) && !isSpecial(view, to),
    );
    const choices = plain.length > 0 ? plain : view.swaps;
    return choices[view.movesPlayed % choices.length];
  };
  // Two bombs seldom meet, but on this seed they do within 50 moves.
  const seed = first === "bomb" && second === "bomb" ? 76 : 1;
  const view = await lab.playUntil("arcade", seed, (view) => swapOf(view, first, second), sparing);
  return { view, swap: swapOf(view, first, second) };
}
