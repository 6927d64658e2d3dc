import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT } from "./checkout.ts";
import { makeMove, markSeen, newGame, playOn } from "./lab.ts";

const FOLDER = join(CHECKOUT, "crates/match3/levels");

/** Each level's recorded win, and what it teaches. A move with no `to` is a tap on a special. */
export const LEVELS = readdirSync(FOLDER)
  .sort()
  .map((name) => {
    const text = readFileSync(join(FOLDER, name), "utf8");
    const [seed, ...moves] = text.match(/^win: (.*)$/m)[1].split(" ");
    return {
      level: Number.parseInt(name, 10),
      teaches: text.match(/^teaches: (\w+)/m)?.[1],
      seed,
      moves: moves.map((move) => ({ from: move.slice(0, 2), to: move.slice(2) || undefined })),
    };
  });

export const teaching = (mechanic) => LEVELS.find(({ teaches }) => teaches === mechanic).level;

/** Starts a level on the seed of its recorded win, and plays the first `count` moves of it. */
export async function replay(lab, level, count = undefined) {
  const { seed, moves } = LEVELS[level - 1];
  let view = await newGame(lab, { kind: "level", number: level, seed });
  for (const move of moves.slice(0, count)) view = await makeMove(lab, view, move);
  return view;
}

/** Wins every level before `level`. */
export async function reach(lab, level) {
  for (let earlier = 1; earlier < level; earlier++) await replay(lab, earlier);
}

/** Wins every level before `level`, and plays `count` moves of its own recorded win. */
export async function reachMove(lab, level, count) {
  await reach(lab, level);
  await replay(lab, level, count);
}

/** Plays `choose`'s moves, on one seed after another, to the move before an ending that is wanted. */
async function nearlyEnd(lab, spec, isWanted, choose = undefined) {
  const play = async (seed, found) =>
    playOn(lab, await newGame(lab, { ...spec, seed }), found, choose);
  for (let seed = 1; ; seed++) {
    const { result, movesPlayed } = await play(seed, (view) => view.result);
    if (isWanted(result.ending)) return play(seed, (view) => view.movesPlayed === movesPlayed - 1);
  }
}

/** Plays a level badly, to the move before it is lost. */
export function nearlyLose(lab, level) {
  return nearlyEnd(lab, { kind: "level", number: level }, (ending) => ending !== "won");
}

/** The view's wiggle as taps. A tap on a special would fire it, so its neighbour comes first. */
export function wiggleByTaps({ wiggle: { from, to }, fires }) {
  if (!fires.includes(from)) return { from, to };
  return fires.includes(to) ? { from } : { from: to, to: from };
}

/** Makes a recorded move by touch. */
export async function touchMove(phone, { from, to }) {
  if (to) return phone.swipe({ from, to });
  return phone.tap(from);
}

/** Takes every freed animal as already shown, so that no welcome is due. */
export async function meetAnimals(lab) {
  const { zoo } = (await lab.ask({ type: "overview" })).overview;
  const animals = zoo.animals.filter(({ freed }) => freed).map(({ animal }) => animal);
  await markSeen(lab, "animals", { animals });
}
