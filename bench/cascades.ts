// The heaviest play of each kind. `prepare` sets a game up in Rust, and `moves` are then timed.

import { LEVELS, reachMove } from "../tests/support/journey.ts";
import { act, newGame } from "../tests/support/lab.ts";
import { withLab } from "./lab.ts";
import { sum } from "./report.ts";

const MOVES = 8;
/** It has crates and vines, and is as it was in the first release, so the two can be compared. */
const JOURNEY_LEVEL = 148;
export const BOSS_LEVEL = 150;

const clears = (script) => script.filter((event) => event.type === "clear");
const chainLength = (script) => clears(script).length;
const spectacle = (script) =>
  sum(clears(script).map(({ cells, made }) => cells.length + 20 * made.length));

export const deal = (lab, mode) => newGame(lab, { kind: "mode", mode, seed: 1 });

export async function heavyGames() {
  return [
    await heaviestSwaps("Endless", chainLength),
    await heaviestSwaps("Arcade", spectacle),
    endOfLevel("Journey", JOURNEY_LEVEL),
    endOfLevel("A boss", BOSS_LEVEL),
  ];
}

/** Tries every legal swap at each move, and keeps the one whose script weighs most. */
function heaviestSwaps(name, weigh) {
  const game = name.toLowerCase();
  async function play(lab, swaps) {
    let reply = { view: await deal(lab, game) };
    for (const swap of swaps) reply = await act(lab, reply.view, { type: "swap", ...swap });
    return reply;
  }

  return withLab(async (lab) => {
    const moves = [];
    while (moves.length < MOVES) {
      const tried = [];
      for (const swap of (await play(lab, moves)).view.swaps) {
        tried.push({ swap, weight: weigh((await play(lab, [...moves, swap])).script) });
      }
      moves.push(tried.sort((a, b) => b.weight - a.weight)[0].swap);
    }
    return { name, game, moves, prepare: (lab) => deal(lab, game) };
  });
}

/** The last moves of a level's recorded win, and so its finale too. */
function endOfLevel(name, level) {
  const prepare = (lab) => reachMove(lab, level, -MOVES);
  const moves = LEVELS[level - 1].moves.slice(-MOVES);
  return { name, game: "journey", moves, prepare };
}
