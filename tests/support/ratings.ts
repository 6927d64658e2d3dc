import { makeMove, newGame, think } from "./lab.ts";

/** The saved lines of a player who improves steadily from 500 to `strength`, and scores half. */
function climb(count, strength, firstId) {
  let seed = count;
  const began = Math.floor(Date.now() / 1000) - count * 3600;
  return Array.from({ length: count }, (_, index) => {
    seed = (seed * 48271) % 0x7fffffff;
    const against = Math.round(500 + ((strength - 500) * index) / count);
    const sign = index === 0 || seed % 97 < 52 ? "+" : "-";
    return `${began + index * 3600}:${(firstId + index).toString(16)}${sign}${against}`;
  });
}

/** Gives the player so many rated games and puzzles, by way of a backup. */
export async function giveRatings(lab, { games = 0, puzzles = 0, strength = 1400 }) {
  // A player is known by a backup only once they have played.
  await newGame(lab, { kind: "lesson", lesson: "den" });
  const backup = JSON.parse((await lab.ask({ type: "export" })).text);
  Object.assign(backup.profile.records.jungle, {
    gameRatings: climb(games, strength, 1_000_000),
    puzzleRatings: climb(puzzles, strength, 200),
  });
  await lab.ask({ type: "preview", text: JSON.stringify(backup) });
  await lab.ask({ type: "import" });
}

/** Solves a puzzle by its hints. Gives each move, with the position after its answer. */
export async function solveByHints(lab, number) {
  const steps = [];
  const task = (type, { game, revision }) => think(lab, { type, game, revision });
  let view = await newGame(lab, { kind: "puzzle", number });
  while (!view.isOver) {
    const { move } = (await task("hint", view)).view.advice;
    view = await makeMove(lab, view, move);
    if (view.awaitsComputer) ({ view } = await task("reply", view));
    steps.push({ move, position: view.position });
  }
  return steps;
}

/** Starts a game against the Rat, and plays so many turns of it with no help. */
export async function playRat(lab, turns) {
  let view = await lab.playJungle({ opponent: { level: "rat", side: "blue" } });
  while (view.history.length < 2 * turns) {
    const { game, revision } = await makeMove(lab, view, view.moves[0]);
    ({ view } = await think(lab, { type: "reply", game, revision }));
  }
}
