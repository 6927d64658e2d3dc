// WebAssembly gives the boards that the native build does.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { playFlip } from "../support/flip.ts";
import { LEVELS, replay } from "../support/journey.ts";
import { act, makeMove, newGame, playOn, think } from "../support/lab.ts";
import { startSpareLab } from "../support/spare-lab.ts";
import { openTrails, walkOn } from "../support/trail.ts";
import { compile, startWasm, THINKERS } from "./support/node.ts";

const rustTest = (name) => readFileSync(`crates/match3/tests/engine/${name}.rs`, "utf8");

/** The rows of the engine's own tests, so that the figures are written once. */
const GOLDEN_GAMES = [
  ...rustTest("golden").matchAll(/Mode::(\w+),\s+([\w:]+),\s+(\d+),\s+"(.+?)",\s+(\d+)/g),
].map(([, mode, seed, moves, board, score]) => ({
  mode: mode.toLowerCase(),
  seed: seed.replace("u64::MAX", String(2n ** 64n - 1n)),
  moves: Number(moves),
  recorded: `${board} ${score}`,
}));

function boardOf({ width, height, tiles }) {
  const letter = ({ kind, colour }) => colour ?? kind[0].toUpperCase();
  const row = (row) => [..."abcdefgh".slice(0, width)].map((column) => letter(tiles[column + row]));
  return Array.from({ length: height }, (_, above) => row(height - above).join("")).join("/");
}

/** Chooses swaps as the engine's tests do. */
async function play(core, mode, seed, moves) {
  const choose = ({ swaps, movesPlayed }) =>
    swaps.sort((a, b) => (a.from + a.to).localeCompare(b.from + b.to))[movesPlayed % swaps.length];
  const first = await newGame(core, { kind: "mode", mode, seed });
  return playOn(core, first, (view) => view.movesPlayed >= moves || view.isOver, choose);
}

/** Ids and revisions are drawn at random. */
const unnumbered = (value) =>
  JSON.stringify(value, (key, part) => (["id", "revision"].includes(key) ? 0 : part));

async function expectAsNative(script, thinker = undefined) {
  const [native, web] = await Promise.all([startSpareLab(), await startWasm(thinker)].map(script));
  expect(JSON.parse(unnumbered(web))).toEqual(JSON.parse(unnumbered(native)));
}

// With reference types, wasm-bindgen exports a table of them. Chrome has them only from 96 on.
test.each(["core", ...THINKERS])("%s needs no reference types", async (name) => {
  const kinds = WebAssembly.Module.exports(await compile(name)).map(({ kind }) => kind);
  expect(kinds).not.toContain("table");
});

test("the core replays the golden games", async () => {
  expect(GOLDEN_GAMES).toHaveLength(6);
  const core = await startWasm();
  for (const { mode, seed, moves, recorded } of GOLDEN_GAMES) {
    const view = await play(core, mode, seed, moves);
    expect(`${boardOf(view)} ${view.score}`).toBe(recorded);
  }
});

test("the core deals the daily boards, with their targets", async () => {
  const core = await startWasm();
  for (const date of ["2026-12-25", "2026-12-26"]) {
    const view = await newGame(core, { kind: "daily", date }, { today: { date } });
    const { bronze, silver, gold } = view.daily.targets;
    expect(rustTest("daily")).toContain(`"${boardOf(view)} ${bronze} ${silver} ${gold}"`);
  }
});

test("the core wins every Journey level by its recorded moves, to the same board and score", () =>
  expectAsNative(async (core) => {
    const ends = [];
    for (const { level } of LEVELS) {
      const { tiles, score, result } = await replay(core, level);
      expect(result.ending).toBe("won");
      ends.push({ tiles, score });
    }
    return ends;
  }));

// A friend's run is checked by making its levels again, on whatever device the link reaches.
test.each(THINKERS)("%s makes the week's trail that the native build does", (thinker) =>
  expectAsNative(async (core) => {
    await openTrails(core);
    const week = "2026-12-28";
    const first = await newGame(core, { kind: "weekTrail", week }, { today: { date: week } });
    const { run } = await walkOn(
      core,
      first,
      ({ phase, stopsPassed }) => stopsPassed === 2 && phase.ways,
    );
    let ready = run;
    while (ready.needsPreparing)
      ready = (await think(core, { type: "prepareTrail", slot: "week" })).view;
    expect(ready.phase.ways.some(({ chance }) => chance > 0)).toBe(true);
    return ready;
  }, thinker),
);

test.each(THINKERS)("%s reviews a Classic game as the native coach does", (thinker) =>
  expectAsNative(async (core) => {
    await play(core, "classic", "7", 30);
    return think(core, { type: "review", game: { kind: "match3", slot: "classic" } });
  }, thinker),
);

test.each(THINKERS)("%s reviews a game of Jungle as the native engine does", (thinker) =>
  expectAsNative(async (core) => {
    const options = { jumps: "both", noChasing: false, faceToFace: false };
    let view = await newGame(core, { kind: "jungle", options });
    for (let ply = 0; ply < 6; ply++) view = await makeMove(core, view, view.moves[ply]);
    await act(core, view, { type: "resign", side: "red" });
    return think(core, { type: "review", game: view.game });
  }, thinker),
);

test.each(THINKERS)("%s hints at Flip Jungle as the native engine does", (thinker) =>
  expectAsNative(async (core) => {
    const view = await playFlip(core, { seed: 7, turns: "a1 b2 c3 d4 b3 c2 a2 b1 d3 c4" });
    return [view, await think(core, { type: "hint", game: view.game, revision: view.revision })];
  }, thinker),
);
