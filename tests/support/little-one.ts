import { newGame, playOn } from "./lab.ts";

const hand = (view) => view.hand;

/** Follows the hand on a seeded level until `found` likes the view. */
export async function playAsShown(lab, level, found = (view) => view.result) {
  return playOn(lab, await newGame(lab, { kind: "level", number: level, seed: 1 }), found, hand);
}

/** Wins every level before `level` with a balloon. */
export async function winBalloons(lab, level) {
  for (let earlier = 1; earlier < level; earlier++) await playAsShown(lab, earlier);
}

/** Follows the hand to the move before the win. */
export async function nearlyWin(lab, level) {
  const { movesPlayed } = await playAsShown(lab, level);
  return playAsShown(lab, level, (view) => view.movesPlayed === movesPlayed - 1);
}

/** Plays the first swap each time, and stops before the one whose script has an event of a type. */
export async function playUpTo(lab, level, type) {
  const spec = { kind: "level", number: level, seed: 1 };
  let view = await newGame(lab, spec);
  for (;;) {
    const { game, revision, swaps, movesPlayed } = view;
    const reply = await lab.ask({
      type: "act",
      game,
      revision,
      action: { type: "swap", ...swaps[0] },
    });
    if (reply.script.some((event) => event.type === type))
      return playOn(lab, await newGame(lab, spec), (again) => again.movesPlayed === movesPlayed);
    ({ view } = reply);
  }
}
