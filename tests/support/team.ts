import { reach } from "./journey.ts";
import { makeMove, markSeen, newGame, viewIn, withSpareLab } from "./lab.ts";

/** An animal for each power. */
export const USERS = {
  spray: "elephant",
  dive: "penguin",
  hop: "rabbit",
  stomp: "rhino",
  graze: "sheep",
  gnaw: "beaver",
  juggle: "monkey",
  sidle: "crab",
  dazzle: "peacock",
  dig: "dog",
  swarm: "bee",
  roar: "tiger",
  doze: "hedgehog",
};

/** It starts with crates, two stripes and a boss, so every power has something to be aimed at. */
const BOSS_LEVEL = 15;

async function backupOf(lab) {
  return JSON.parse((await lab.ask({ type: "export" })).text);
}

/** A level after one move, which an import takes as in progress. It is begun in another lab. */
function savedStartOf(level, littleOne) {
  return withSpareLab(async (lab) => {
    await reach(lab, level);
    await lab.changeSettings({ littleOne });
    const view = await newGame(lab, { kind: "level", number: level, seed: 1 });
    const isPlain = ({ from, to }) => !view.fires.includes(from) && !view.fires.includes(to);
    await makeMove(lab, view, view.swaps.find(isPlain));
    return (await backupOf(lab)).profile.games.journey.level;
  });
}

/**
 * Leaves a level with a team as Journey's practice game, and gives its view. A trail would not
 * let a test choose its team, so the terms are written into a backup.
 */
export async function startWithTeam(lab, animals, options = {}) {
  const { level = BOSS_LEVEL, strength = 1, learnt = true, littleOne = false, ...terms } = options;
  for (const power of learnt ? Object.keys(USERS) : []) await markSeen(lab, "power", { power });
  const saved = await savedStartOf(level, littleOne);
  const team = animals.map((animal) => ({ animal, strength }));
  saved.game.terms = { team, startsCharged: true, ...terms };
  const backup = await backupOf(lab);
  backup.profile.games = { ...backup.profile.games, journey: { practice: saved } };
  await lab.ask({ type: "preview", text: JSON.stringify(backup) });
  await lab.ask({ type: "import" });
  return viewIn(lab, "journey", "practice");
}

/** Goes to the game that `startWithTeam` left. */
export async function openTeamLevel(phone) {
  await phone.open("games");
  await phone.page.locator(".practice-buttons > .quiet").first().tap();
  await phone.page.locator(".team-bar").waitFor();
  // The screen slides in, and the shield against double taps may lie where a seat comes to rest.
  await phone.page.waitForFunction(
    () =>
      !document.querySelector(".tap-shield") &&
      document.querySelector("main").getAnimations().length === 0,
  );
  await phone.settled();
  return phone;
}

export function seatOf(phone, teammate) {
  return phone.page.locator(".team-seat").nth(teammate);
}

/** Taps a teammate, once the shield against double taps has left it. */
export async function tapSeat(phone, teammate) {
  await phone.page.locator(".tap-shield").first().waitFor({ state: "detached" });
  await seatOf(phone, teammate).tap();
}

/** Picks a teammate up and aims it, by taps. */
export async function usePower(phone, { teammate, from, to }) {
  await tapSeat(phone, teammate);
  await phone.page.locator(".board.aiming").waitFor();
  for (const cell of to ? [from, to] : [from]) await phone.tap(cell);
}
