// The built WebAssembly in Node, with the protocol of `startLab`.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";

export const THINKERS = ["thinker-simd", "thinker-plain"];

const built = (file) => resolve(import.meta.dirname, "../../../crates/web/pkg", file);

export const compile = (name) => WebAssembly.compile(readFileSync(built(`${name}.wasm`)));

const loaded = {};

/** It is loaded on first use, since the benchmarks are loaded before it is built. */
function load(name) {
  // The thinkers share their bindings, which hold one instance, so the query makes a copy for each.
  loaded[name] ??= import(/* @vite-ignore */ `${built(name.split("-")[0])}.js?${name}`).then(
    async (bindings) => ({
      ...bindings,
      memory: bindings.initSync({ module: await compile(name) }).memory,
    }),
  );
  return loaded[name];
}

export async function startWasm(thinkerName = THINKERS[0]) {
  const [core, thinker] = await Promise.all([load("core"), load(thinkerName)]);
  const session = core.Session.open();
  for (let { unread } = JSON.parse(session.status()); unread.length > 0; ) {
    const saves = Object.fromEntries(unread.map((name) => [name, null]));
    ({ unread } = JSON.parse(session.load(JSON.stringify({ names: [], saves }))));
  }
  const host = { now: () => performance.now(), progress() {} };

  async function ask(request) {
    const { reply, work, runningJob } = JSON.parse(session.request(JSON.stringify(request), true));
    if (work) session.noteResult(runningJob, thinker.think(work, host));
    if (!reply.ok) throw new Error(`${JSON.stringify(request)}: ${JSON.stringify(reply.error)}`);
    return reply.ok;
  }
  return { ask, session, thinkerBytes: () => thinker.memory.buffer.byteLength };
}

/** The saves of a player who has had the lessons, and wants no sound or waiting. */
export async function briskSaves() {
  const { ask, session } = await startWasm();
  const { settings } = (await ask({ type: "overview" })).overview;
  const brisk = { music: false, sound: false, speed: "fast", reducedMotion: "on" };
  await ask({ type: "setSettings", settings: { ...settings, ...brisk } });
  for (const lesson of ["classic", "arcade", "endless", "jungle"]) {
    await ask({ type: "markSeen", seen: { kind: "lesson", lesson } });
  }
  return JSON.parse(session.beginSaves()).writes;
}
