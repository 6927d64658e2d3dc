// Flip Jungle's computer player: how long it keeps a player waiting, and its memory.

import { greedyTurn, playFlip } from "../tests/support/flip.ts";
import { makeMove, think } from "../tests/support/lab.ts";
import { startWasm } from "../tests/web/support/node.ts";
import { runLab } from "./lab.ts";
import { atMost, report, under } from "./report.ts";

export async function flip() {
  const times = JSON.parse(runLab("flip engine-times").text);
  report("Flip Jungle search", times.nodes_per_second / 1e6, "M nodes/s");
  report("Owl's slowest reply", times.reply_ms, "ms", atMost(1500));
  report("Time to stop Owl", times.stop_ms, "ms", under(50));
  report("Owl's peak memory", times.peak_mb, "MB", atMost(32));
  report("Flip Jungle hint", times.hint_ms, "ms");
  await inWebAssembly();
}

async function inWebAssembly() {
  const core = await startWasm();
  let slowest = 0;
  for (const seed of [1, 2, 3]) {
    let view = await playFlip(core, { seed, level: "owl" });
    while (!view.result) {
      const { game, revision } = view;
      const start = performance.now();
      view = view.awaitsComputer
        ? (await think(core, { type: "reply", game, revision })).view
        : await makeMove(core, view, greedyTurn(view));
      slowest = Math.max(slowest, performance.now() - start);
    }
  }
  report("Owl's slowest reply in WebAssembly", slowest, "ms", atMost(1500));
  report("Its memory there", core.thinkerBytes() / 1e6, "MB", atMost(32));
}
