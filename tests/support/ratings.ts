import { makeMove, newGame, think } from "./lab.ts";

/** The saved lines of a player who improves steadily from 500 to `strength`, and scores half. */
function climb(count, strength, firstId) {
  let seed = count;
  return Array.from({ length: count }, (_, index) => {
    seed = (seed * 48271) % 0x7fffffff;
    const against = Math.round(500 + ((strength - 500) * index) / count);
    const sign = index === 0 || seed % 97 < 52 ? "+" : "-";
    return `${1_700_000_000 + index * 3600}:${(firstId + index).toString(16)}${sign}${against}`;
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

/** Starts a game against the Rat, and plays so many turns of it with no help. */
export async function playRat(lab, turns) {
  let view = await lab.playJungle({ opponent: { level: "rat", side: "blue" } });
  while (view.history.length < 2 * turns) {
    const { game, revision } = await makeMove(lab, view, view.moves[0]);
    ({ view } = await think(lab, { type: "reply", game, revision }));
  }
}
