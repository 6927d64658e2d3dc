import { expect, test } from "vitest";
import { en } from "../../ui/src/i18n/en/index.ts";
import { touchMove } from "../support/journey.ts";
import { playOn } from "../support/lab.ts";
import { watchParticles } from "../support/particles.ts";
import { expectFigure, expectText, expectViewDrawn, phones } from "../support/phone-test.ts";
import { openTeamLevel, seatOf, startWithTeam, tapSeat, USERS, usePower } from "../support/team.ts";
import { inPhase, keenMove, openTrails, walkUntilJustBefore } from "../support/trail.ts";

const start = phones();
const words = en.powers;

async function playWith(animals, terms = {}, options = {}) {
  return openTeamLevel(
    await start({ prepare: (lab) => startWithTeam(lab, animals, terms), ...options }),
  );
}

/** A level whose moves are spent, so that the animal's power is all that is left to play. */
async function playLastPower(animal) {
  const prepare = async (lab) =>
    playOn(lab, await startWithTeam(lab, [animal]), ({ movesLeft }) => movesLeft === 0);
  return openTeamLevel(await start({ prepare }));
}

const count = (phone, selector) => phone.page.locator(selector).count();
const expectCount = (phone, selector, wanted) =>
  expect.poll(() => count(phone, selector), { message: selector }).toBe(wanted);
const expectState = (phone, teammate, state) =>
  expect.poll(() => seatOf(phone, teammate).getAttribute("data-state")).toBe(state);
const reachOf = (member, cell) => [...member.aims.find(({ at }) => at === cell).reach].sort();
const powersUsed = (phone) => phone.asked("act").map(({ action }) => action);

/** From now on, notes each number that the counter of moves shows. */
async function watchCounter(phone) {
  await phone.page.evaluate(() => {
    const read = () => Number(document.querySelector('[data-figure="moves"]').textContent);
    window.counts = [read()];
    const note = () => window.counts.at(-1) === read() || window.counts.push(read());
    new MutationObserver(note).observe(document.querySelector(".hud"), {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
  return () => phone.page.evaluate(() => window.counts);
}

const POWERS = Object.keys(USERS);
const TEAMS = [0, 3, 6, 9, 12].map((first) => POWERS.slice(first, first + 3));

test.each(
  TEAMS.flatMap((powers) => [
    [powers, 1, "off"],
    [powers, 3, "on"],
  ]),
)(
  "%j at strength %i, with reduced motion %s, leave the board that Rust has",
  async (powers, strength, reducedMotion) => {
    const animals = powers.map((power) => USERS[power]);
    const phone = await playWith(animals, { strength }, { settings: { reducedMotion } });
    // The last goes first, so that the tiger finds a stripe still there.
    for (const teammate of [...powers.keys()].reverse()) {
      const { movesLeft, team } = phone.view;
      const counter = await watchCounter(phone);
      await usePower(phone, team[teammate].suggested);
      await expectViewDrawn(phone);
      expect(phone.script[0]).toMatchObject({ type: "power", power: powers[teammate] });
      const gained = powers[teammate] === "doze" ? [movesLeft + team[teammate].size] : [];
      expect(await counter()).toEqual([movesLeft, ...gained]);
      await expectState(phone, teammate, "charging");
      await expectText(phone.page.getByRole("log"), `You used the ${animals[teammate]}'s`);
    }
  },
);

test("a finger previews the reach, and only lifting it on the board uses the power", async () => {
  const phone = await playWith(["rabbit"]);
  const [rabbit] = phone.view.team;
  await tapSeat(phone, 0);
  await expectText(phone.page.locator(".aim-prompt"), words.each.hop.prompts[0]);
  await phone.drag("c4", "e5");
  await expect.poll(() => phone.marked("previewed")).toEqual(reachOf(rabbit, "e5"));
  await phone.touch("touchMove", { x: 195, y: 20 });
  await phone.lift();
  expect(await phone.marked("previewed")).toEqual([]);
  await phone.tap("a8");
  await expectText(phone.page.getByRole("log"), words.notThere);
  expect(powersUsed(phone)).toEqual([]);

  await phone.swipe({ from: "c4", to: "d4" });
  await expectViewDrawn(phone);
  expect(powersUsed(phone)).toEqual([{ type: "power", teammate: 0, at: "d4" }]);
});

test("an animal is dragged onto the board, and two cells are taken in one drag", async () => {
  const phone = await playWith(["elephant", "monkey"]);
  const { x, y, width, height } = await seatOf(phone, 0).boundingBox();
  await phone.touch("touchStart", { x: x + width / 2, y: y + height / 2 });
  for (const cell of ["d2", "d7"]) await phone.touch("touchMove", await phone.centreOf(cell));
  await expect.poll(() => phone.marked("previewed")).toEqual(reachOf(phone.view.team[0], "d7"));
  await phone.lift();
  await expectViewDrawn(phone);

  await tapSeat(phone, 1);
  await phone.tap("c3");
  await expectText(phone.page.locator(".aim-prompt"), words.each.juggle.prompts[1]);
  await phone.tap("c3");
  await expectText(phone.page.locator(".aim-prompt"), words.each.juggle.prompts[0]);
  await phone.swipe({ from: "b6", to: "g3" });
  await expectViewDrawn(phone);
  expect(powersUsed(phone)).toEqual([
    { type: "power", teammate: 0, at: "d7" },
    { type: "power", teammate: 1, at: "b6", to: "g3" },
  ]);
});

test("a second tap, the cross and Escape each put the animal back, and swaps work again", async () => {
  const phone = await playWith(["elephant"]);
  for (const cancel of [
    () => tapSeat(phone, 0),
    () => phone.press(words.keep),
    () => phone.page.keyboard.press("Escape"),
  ]) {
    await tapSeat(phone, 0);
    await expectState(phone, 0, "held");
    await cancel();
    await expectState(phone, 0, "ready");
    expect(await count(phone, ".aiming, .no-aim, .aim-prompt")).toBe(0);
  }
  expect(await phone.screen()).toBe("levelPractice");
  await phone.play(phone.view.wiggle);
  expect(powersUsed(phone).map(({ type }) => type)).toEqual(["swap"]);
});

test("the keyboard aims a power, and each cell says what it would reach", async () => {
  const phone = await playWith(["monkey", "penguin"]);
  const { keyboard } = phone.page;
  await phone.cell("c3").focus();
  await keyboard.press("2");
  await keyboard.press("Shift+ArrowRight");
  const { reach } = phone.view.team[1].aims.find(({ at }) => at === "d3");
  expect(await phone.marked("previewed")).toEqual([...reach].sort());
  expect(await phone.cell("d3").getAttribute("aria-label")).toContain(
    words.reaches(reach.length, reach.join(" ")),
  );
  await keyboard.press("Enter");
  await expectViewDrawn(phone);
  expect(powersUsed(phone)).toEqual([{ type: "power", teammate: 1, at: "d3" }]);
});

test("clearing a teammate's colour fills its ring, and until then it says what it needs", async () => {
  const phone = await playWith(["rabbit"], { startsCharged: false });
  const [{ charge, cost }] = phone.view.team;
  expect(await seatOf(phone, 0).getAttribute("aria-label")).toContain(words.charged(charge, cost));
  await tapSeat(phone, 0);
  await expectText(phone.page.locator(".seat-note"), words.needs(cost - charge, "Pig"));
  await phone.page.keyboard.press("Escape");

  const thrown = await watchParticles(phone);
  while (phone.view.team[0].charge < cost) await phone.play(phone.view.wiggle);
  await expectState(phone, 0, "ready");
  expect(await thrown()).toContain("fx-drop-1");
  await expectText(phone.page.getByRole("log"), words.isReady("the rabbit's Hop"));
});

test("a sleeping team says so, and a free tap leaves the counter alone", async () => {
  const napping = await playWith(["elephant"], { twist: "nap" });
  await expectState(napping, 0, "asleep");
  await tapSeat(napping, 0);
  await expectText(napping.page.locator(".seat-note"), words.twists.nap.does);

  const phone = await playWith(["elephant"], { twist: "freeFire" });
  const { movesLeft, fires } = phone.view;
  const counter = await watchCounter(phone);
  await phone.tap(fires[0]);
  await expectViewDrawn(phone);
  expect(await counter()).toEqual([movesLeft]);
});

test("the hand shows a new power once, and shows a little one every time", async () => {
  async function expectShown(phone) {
    const { from } = phone.view.team[0].suggested;
    await expectCount(phone, ".team-seat .hand", 1);
    expect(await count(phone, ".hand")).toBe(1);
    await tapSeat(phone, 0);
    await expect.poll(() => phone.marked("pointed-out")).toEqual([from]);
    // Only hers stays until she has aimed.
    const look = (hand) => getComputedStyle(hand).visibility;
    if (phone.view.littleOne)
      expect(await phone.page.locator(".board .hand").evaluate(look)).toBe("visible");
    expect(await count(phone, ".hand")).toBe(1);
    await phone.page.keyboard.press("Escape");
    await phone.answered();
  }

  const phone = await playWith(["elephant"], { learnt: false });
  await expectShown(phone);
  await phone.relaunch();
  await openTeamLevel(phone);
  expect(await count(phone, ".hand")).toBe(0);

  const hers = await playWith(["elephant"], { littleOne: true }, { settings: { littleOne: true } });
  for (const _ of [1, 2]) await expectShown(hers);
});

test("a hint that advises a power names it, and shows its animal and its aim", async () => {
  const phone = await playLastPower("elephant");
  await phone.page.getByRole("button", { name: en.coach.hint }).tap();
  await expectCount(phone, ".mark-best image", 1);
  const { advice } = phone.view;
  expect(advice.teammate).toBe(0);
  await expectText(phone.page.locator(".toast"), words.advised("the elephant's Spray"));
  await expectCount(phone, ".team-seat .hand", 1);
  await tapSeat(phone, 0);
  expect(await phone.marked("previewed")).toEqual(reachOf(phone.view.team[0], advice.from));
});

test("after the last move a power can still be used", async () => {
  const phone = await playLastPower("dog");
  await expectText(phone.page.locator(".last-call"), words.onlyPowers);
  await expectFigure(phone, "moves", 0);
  await phone.swipe({ from: "c4", to: "d4" });
  expect(powersUsed(phone)).toEqual([]);
  await usePower(phone, phone.view.team[0].suggested);
  await expectViewDrawn(phone);
  expect(phone.script[0].type).toBe("power");
});

test("a trail's review names a power, marks it with its animal, and replays it", async () => {
  async function prepare(lab) {
    await openTrails(lab);
    let usedPower = false;
    function move(view) {
      const action = keenMove(view);
      usedPower = action.type === "power" || (usedPower && view.movesPlayed > 0);
      return action;
    }
    return walkUntilJustBefore(lab, (run) => usedPower && inPhase("pick")(run), { move });
  }
  const phone = await start({ prepare });
  await phone.tapDoor("trails");
  await phone.press(en.menu.resume);
  await phone.settled();
  const { team, wiggle } = phone.prepared.phase.level;
  const power = team.find(({ suggested }) => suggested)?.suggested;
  await (power ? usePower(phone, power) : touchMove(phone, wiggle));
  await phone.dialog.waitFor();
  await phone.press(en.review.title);
  await phone.page.locator(".timeline").waitFor();

  const { moves, finest } = phone.jobResult.review;
  const step = moves.findIndex(({ played }) => played.teammate !== undefined);
  // If the coach would use a power too, that is the one that is named.
  const { played, better } = moves[step];
  const advised = step === finest ? undefined : better?.move.teammate;
  const { power: name } = team[advised ?? played.teammate];
  await phone.page.locator(".timeline input").fill(String(step));
  await expectText(phone.page.locator(".review-coach"), words.each[name].name);
  await expectCount(phone, ".mark-played image", 1);
  await phone.press(en.review.next);
  await expectCount(phone, ".performer img", 1);
  await phone.settled();
  expect(await phone.drawn()).toEqual(phone.expected(moves[step].view));
});
