import { makeMove, newGame, playOn } from "./lab.ts";

/** Starts a game of Flip Jungle, and plays turns written like "b2 a1a2". */
export async function playFlip(lab, { seed = 1, turns = "", ...chosen } = {}) {
  const setup = { level: null, near: "first", faceToFace: false, ...chosen };
  let view = await newGame(lab, { kind: "flip", setup, seed });
  for (const [, from, to] of turns.matchAll(/(\w\d)(\w\d)?/g))
    view = await makeMove(lab, view, { from, to });
  return view;
}

/** A capture if there is one, or else a turn that changes from ply to ply. */
export function greedyTurn({ moves, history }) {
  return moves.find(({ capture }) => capture) ?? moves[(7 * history.length) % moves.length];
}

/** Plays a game between friends until `found` likes the view, trying one seed after another. */
export async function flipUntil(lab, found, setup = {}) {
  for (let seed = 1; ; seed++) {
    const first = await playFlip(lab, { seed, ...setup });
    const view = await playOn(lab, first, (view) => found(view) || view.result, greedyTurn);
    if (found(view)) return view;
  }
}

/** Whether the player to move takes the other side's last animal with their next turn. */
export function winsAtOnce(view) {
  const enemies = [...Object.values(view.pieces), ...view.hidden].filter(
    ({ side }) => side !== view.turn,
  );
  return enemies.length === 1 && view.moves.some(({ capture, trade }) => capture && !trade);
}
