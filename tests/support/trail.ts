// Trails, played quickly through anything that can `ask`.
import { join } from "node:path";
import { CHECKOUT } from "./checkout.ts";
import { meetAnimals, reach } from "./journey.ts";
import { act, actionOf, newGame, think } from "./lab.ts";

/** A data folder in which the release of format 2 left its second expedition two moves in. */
export const WITH_EXPEDITION = join(CHECKOUT, "tests/fixtures/saves/v2");

/** Passes Journey's first region, which opens the trails. */
export async function openTrails(core) {
  await reach(core, 16);
  await meetAnimals(core);
}

export async function openRun(core, slot = "fresh") {
  return (await core.ask({ type: "open", game: { kind: "trail", slot } })).view;
}

/** Gives the run once the ways of its fork can be taken. It measures no more chances than it must. */
async function withLevels(core, first) {
  let run = first;
  while (!run.phase.ways.every(({ level, trade }) => level || trade))
    run = (await think(core, { type: "prepareTrail", slot: run.slot })).view;
  return run;
}

/** A power as soon as one is ready, and otherwise the move that wiggles. */
export function keenMove(view) {
  const advice = view.team.find(({ suggested }) => suggested)?.suggested;
  if (!advice) return actionOf(view, view.hand ?? view.wiggle);
  return { type: "power", teammate: advice.teammate, at: advice.from, to: advice.to ?? undefined };
}

/** The move that wiggles. It takes a power only if nothing else can be done. */
export function plainMove(view) {
  return view.wiggle ? actionOf(view, view.wiggle) : keenMove(view);
}

/** The first legal swap, which seldom wins. */
export function idleMove(view) {
  return view.swaps[0] ? actionOf(view, view.swaps[0]) : plainMove(view);
}

/** The easier level of a fork. */
export function easierWay({ ways }) {
  const easier = ways.findIndex(({ place, trade }) => !trade && !place.isHarder);
  return easier >= 0 ? easier : ways.findIndex(({ trade }) => !trade);
}

/** Takes one step of a run, or makes one move of its level. */
export async function stepOn(core, run, { move = keenMove, way = easierWay } = {}) {
  const { phase } = run;
  if (phase.kind === "playing") {
    await act(core, phase.level, move(phase.level));
    return openRun(core, run.slot);
  }
  if (phase.kind === "setOut")
    return (await act(core, run, { type: "setOut", animal: phase.animals[0].animal })).view;
  if (phase.kind === "pick") return (await act(core, run, { type: "pick", offer: 0 })).view;
  const ready = await withLevels(core, run);
  return (await act(core, ready, { type: "takeWay", way: way(ready.phase) })).view;
}

/** Walks on until `found` likes the run, or it is over. It also gives the number of steps. */
export async function walkOn(core, first, found, habits = {}) {
  let [run, steps] = [first, 0];
  for (; !found(run, steps) && !run.isOver; steps++) run = await stepOn(core, run, habits);
  return { run, steps };
}

/** Walks one fresh trail after another, and stops at the first moment that `found` likes. */
export async function walkUntil(core, found, habits = {}) {
  for (let seed = 1; ; seed++) {
    const first = await newGame(core, { kind: "trail", rank: 1, seed });
    const { run, steps } = await walkOn(core, first, found, habits);
    if (found(run, steps)) return { run, steps, seed };
  }
}

/** Stops one step before the moment that `found` likes. It gives the run as it then is. */
export async function walkUntilJustBefore(core, found, habits = {}) {
  const { steps, seed } = await walkUntil(core, found, habits);
  const again = await newGame(core, { kind: "trail", rank: 1, seed });
  return (await walkOn(core, again, (_, taken) => taken === steps - 1, habits)).run;
}

export const inPhase = (kind) => (run) => run.phase.kind === kind;

/** Waits until the fork on a phone has its levels and chances. */
export function forkReady(phone) {
  return phone.page.locator('.fork[aria-busy="false"]').waitFor();
}

/** Takes a level of the fork by touch, and waits for its board. */
export async function enterWay(phone, way, play = "Play") {
  await forkReady(phone);
  await phone.page.locator(".fork > button").nth(way).tap();
  await phone.press(play);
  await phone.page.locator(".board").waitFor();
}

function startWeek(core, week) {
  return newGame(core, { kind: "weekTrail", week }, { today: { date: week } });
}

/** Walks a week's trail as far as its second fork. */
export async function walkWeek(core, week) {
  const first = await startWeek(core, week);
  return (await walkOn(core, first, (run) => run.stopsPassed === 1 && run.phase.ways)).run;
}

/** Gives up a week's first level. No page may have the run open, as their jobs would clash. */
export async function stumbleOnWeek(core, week) {
  const { run } = await walkOn(core, await startWeek(core, week), inPhase("playing"));
  await act(core, run, { type: "giveUp" });
}
