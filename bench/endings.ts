// Jungle's slowest endings: how long solving them keeps a player waiting, and its memory.

import { newGame, think } from "../tests/support/lab.ts";
import { startWasm } from "../tests/web/support/node.ts";
import { runLab } from "./lab.ts";
import { atMost, report, under } from "./report.ts";

export async function endings() {
  const times = JSON.parse(runLab("jungle endings times").text);
  report("Slowest solving of an ending", times.solve_ms, "ms");
  report("Elephant's slowest reply in an ending", times.reply_ms, "ms", atMost(1500));
  report("Slowest hint in an ending", times.hint_ms, "ms", atMost(1500));
  report("Time to stop solving", times.stop_ms, "ms", under(50));
  report("Slowest review of an ending", times.review_ms, "ms");
  report("Peak memory in an ending", times.peak_mb, "MB", under(48));
  await inWebAssembly(times.starts);
}

async function inWebAssembly(starts: string[]) {
  const core = await startWasm();
  const options = { jumps: "sideways", noChasing: false, faceToFace: false };
  const opponent = { level: "elephant", side: "red" };
  let slowest = 0;
  for (const position of starts) {
    const { game, revision } = await newGame(core, { kind: "jungle", options, opponent, position });
    const start = performance.now();
    await think(core, { type: "reply", game, revision });
    slowest = Math.max(slowest, performance.now() - start);
  }
  report("Slowest reply in an ending, in WebAssembly", slowest, "ms", atMost(1500));
  report("The thinker's memory there", core.thinkerBytes() / 1e6, "MB", under(48));
}
