// Seeded games made of the heaviest moves on offer, found by trying every legal swap.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startLab } from "../tests/support/lab.ts";
import { sum } from "./report.ts";

const SEED = "1";

const clears = (script) => script.filter((event) => event.type === "clear");

/** Endless has the longest chains. Arcade has the most effects, which come from its blasts. */
const WEIGHTS = {
  endless: (script) => clears(script).length,
  arcade: (script) => sum(clears(script).map(({ cells, made }) => cells.length + 20 * made.length)),
};

export const HEAVY_MODES = Object.keys(WEIGHTS);

/** Deals the game that `heaviestMoves` plays, through the lab or the app. */
export function deal(rust, mode) {
  return rust.ask({ type: "match3New", mode, seed: SEED });
}

async function replay(lab, mode, swaps) {
  let reply = await deal(lab, mode);
  for (const { from, to } of swaps) {
    reply = await lab.ask({ type: "match3Swap", mode, revision: reply.view.revision, from, to });
  }
  return reply;
}

export async function heaviestMoves(mode, count) {
  const data = mkdtempSync(join(tmpdir(), "menagerie-bench-"));
  const lab = startLab(data, "release");
  const moves = [];
  while (moves.length < count) {
    const tried = [];
    for (const swap of (await replay(lab, mode, moves)).view.swaps) {
      const { script } = await replay(lab, mode, [...moves, swap]);
      tried.push({ ...swap, weight: WEIGHTS[mode](script), steps: clears(script) });
    }
    moves.push(tried.sort((a, b) => b.weight - a.weight)[0]);
  }
  await lab.stop();
  rmSync(data, { recursive: true });
  return moves;
}

export function describe(moves) {
  const steps = moves.flatMap((move) => move.steps);
  const blasts = sum(steps.map((step) => step.blasts.length));
  return `${moves.length} moves, ${steps.length} steps, ${blasts} blasts`;
}
