import { expect, test } from "vitest";
import { buildElsewhere, zooOf } from "../support/building.ts";
import { act, newGame } from "../support/lab.ts";
import { winBalloons } from "../support/little-one.ts";
import { expectText, expectViewDrawn, phones } from "../support/phone-test.ts";
import {
  easierWay,
  enterWay,
  forkReady,
  idleMove,
  inPhase,
  openRun,
  openTrails,
  plainMove,
  stepOn,
  walkOn,
  walkUntil,
  walkUntilJustBefore,
} from "../support/trail.ts";
import { blankWords, followHandUntil, skipIdleWaits } from "../support/wordless.ts";

const start = phones();

const BY_WIGGLE = { move: plainMove };
const LONG_MS = 240_000;

/** Starts a phone whose trails are open, after `walk` has been done in Rust. */
function startOn(walk, options = {}) {
  async function prepare(lab) {
    await openTrails(lab);
    return walk(lab);
  }
  return start({ settings: { speed: "fast" }, prepare, ...options });
}

/** Plays the level on screen to its end in Rust, and opens its result card. */
async function playOut(phone, habits) {
  const isOver = ({ phase }) => phase.kind !== "playing";
  const { run } = await walkOn(phone.lab, await openRun(phone.lab), isOver, habits);
  await phone.load(phone.fragment);
  await phone.dialog.waitFor();
  return run;
}

async function takeFirstGift(phone) {
  await phone.dialog.evaluate((dialog) => dialog.classList.remove("opening"));
  await phone.page.locator(".gifts input").first().tap();
  await phone.press("Take it");
  await phone.answered();
}

test(
  "a whole run, from setting out to the rank that it opens",
  async () => {
    const phone = await startOn(async (lab) => {
      const { seed } = await walkUntil(lab, ({ stopsPassed }) => stopsPassed === 6);
      // That win has opened the second rank, so the same trail is walked on another profile.
      return seed;
    });
    const walker = await startOn((lab) =>
      newGame(lab, { kind: "trail", rank: 1, seed: phone.prepared }),
    );
    await walker.load("#trails/trail:fresh");
    await walker.press("Set out");
    await forkReady(walker);
    let run = await openRun(walker.lab);
    while (!run.isOver) {
      if (run.phase.kind === "pick") {
        await takeFirstGift(walker);
      } else {
        if (run.phase.ways.length > 1) await enterWay(walker, easierWay(run.phase));
        else await forkReady(walker).then(() => walker.page.locator(".fork > button").tap());
        await expectText(walker.page.locator("h1"), `Stop ${run.stopsPassed + 1} of 6`);
        await playOut(walker);
        await walker.page.locator(".dialog-actions > .primary").press("Enter");
        await walker.page.locator(".trail-map").waitFor();
      }
      run = await openRun(walker.lab);
    }
    await expectText(walker.dialog, "Trail won!");
    await expectText(walker.dialog, "Rank 2 is open!");
    await expectText(walker.dialog, `${run.coins} coins for your zoo`);
    expect(await walker.page.locator('.trail-place[data-passed="true"]').count()).toBe(6);
    await walker.press("Another trail");
    await expectText(walker.page.locator("h1"), "Trail, rank 2");
    expect(walker.fragment).toBe("#trails/trail:fresh");
  },
  LONG_MS,
);

test("a fork shows Rust's chances and prizes, and only Play takes a way", async () => {
  const phone = await startOn((lab) => walkUntil(lab, inPhase("fork")));
  await phone.tapDoor("trails");
  await forkReady(phone);
  const before = await openRun(phone.lab);
  const cards = phone.page.locator(".fork > button");
  for (const [way, { chance, place }] of before.phase.ways.entries()) {
    expect(await cards.nth(way).locator(".chance").textContent()).toBe(`${chance}%`);
    expect(await cards.nth(way).locator(".prize-tag").textContent()).toBe(`${place.prize.coins}`);
  }
  await cards.last().tap();
  await expectText(
    phone.dialog,
    `about ${Math.round(before.phase.ways[1].chance / 10)} wins in 10`,
  );
  await phone.press("Back");
  expect((await openRun(phone.lab)).revision).toBe(before.revision);

  await enterWay(phone, 1);
  await expectViewDrawn(phone);
  expect(phone.fragment).toBe("#trails/trail:fresh/trailLevel:fresh");
  expect((await openRun(phone.lab)).stops[0].taken).toBe(1);
  expect(await phone.page.getByRole("button", { name: "Restart" }).count()).toBe(0);
});

test(
  "each phase is as it was left after Back and after a restart",
  async () => {
    const phone = await startOn(async (lab) => {
      const { seed } = await walkUntil(lab, ({ phase, losses }) => phase.offers && losses === 0);
      return newGame(lab, { kind: "trail", rank: 1, seed });
    });
    const shown = { setOut: ".set-out", fork: ".fork", playing: ".level-in-play", pick: ".gifts" };
    let run = phone.prepared;
    for (const [kind, part] of Object.entries(shown)) {
      await phone.doneThinking();
      ({ run } = await walkOn(phone.lab, run, inPhase(kind)));
      await phone.relaunch("#trails/trail:fresh");
      await phone.page.locator(part).waitFor();
      await phone.page.keyboard.press("Escape");
      await expect.poll(() => phone.fragment).toBe("#trails");
      const left = await openRun(phone.lab);
      expect([left.phase.kind, left.team]).toEqual([kind, run.team]);
      run = left;
    }
  },
  LONG_MS,
);

test("a level that is left is two taps from Home, as it was", async () => {
  const phone = await startOn((lab) =>
    walkUntil(lab, ({ phase }) => phase.level?.movesPlayed === 2),
  );
  await phone.tapDoor("trails");
  await phone.press("Continue");
  await phone.settled();
  expect(await phone.drawn()).toEqual(phone.expected(phone.prepared.run.phase.level));
});

test(
  "a first loss leads back to the fork, and giving up then ends the run",
  async () => {
    const habits = { move: idleMove };
    const isFirstLoss = ({ losses, stopsPassed }) => losses === 1 && stopsPassed === 0;
    const phone = await startOn((lab) => walkUntil(lab, isFirstLoss, habits));
    await phone.load("#trails/trail:fresh/trailLevel:fresh");
    await expectText(phone.dialog, "You have one more try");
    expect(await phone.dialog.innerText()).not.toContain("more moves");
    await phone.press("Try again");
    await expectText(phone.page.locator(".trail-standing"), "Last try");

    await enterWay(phone, 0);
    await phone.page
      .getByRole("button", { name: /^(Skip|Give up)$/ })
      .first()
      .waitFor();
    if (await phone.page.locator(".lesson .button").isVisible()) await phone.press("Skip");
    await phone.press("Give up");
    await expectText(phone.dialog, "so the run ends");
    await phone.press("Cancel");
    expect((await openRun(phone.lab)).phase.kind).toBe("playing");
    await phone.press("Give up");
    await phone.press("Give up");
    await expectText(phone.dialog, "The run is over");
    await phone.relaunch(phone.fragment);
    await expectText(phone.dialog, "Another trail");
  },
  LONG_MS,
);

test(
  "the next fork is prepared during play, also once a hint has taken the thinker",
  async () => {
    const phone = await startOn((lab) => walkUntilJustBefore(lab, inPhase("pick"), BY_WIGGLE));
    // Only the page's own asking can prepare a run that the lab has just started again.
    expect((await openRun(phone.lab)).needsPreparing).toBe(true);
    await phone.load("#trails/trail:fresh/trailLevel:fresh");
    await phone.page.getByRole("button", { name: /^Hint/ }).tap();
    const tasks = () => phone.asked("think").map(({ task }) => task.type);
    await expect.poll(() => tasks().slice(tasks().indexOf("hint"))).toContain("prepareTrail");
    const isPrepared = async () => !(await openRun(phone.lab)).needsPreparing;
    await expect.poll(isPrepared, { timeout: LONG_MS }).toBe(true);
    expect((await openRun(phone.lab)).phase.level.advice).not.toBeNull();

    const won = await stepOn(phone.lab, await openRun(phone.lab), BY_WIGGLE);
    expect(won).toMatchObject({ phase: { kind: "pick" }, needsPreparing: false });
  },
  LONG_MS,
);

test("a review is the first job after a restart, and preparing does not take its place", async () => {
  const phone = await startOn((lab) => walkUntil(lab, ({ isOver }) => isOver, { move: idleMove }));
  await phone.relaunch("#trails/trail:fresh");
  await phone.press("Review");
  await phone.page.locator(".timeline").waitFor();
  await phone.relaunch(phone.fragment);
  await phone.page.locator(".timeline").waitFor();
});

test("a run's coins that go to what two devices built say so", async () => {
  const phone = await startOn(async (lab) => {
    const { run } = await walkUntil(lab, inPhase("pick"));
    await act(lab, run, { type: "end" });
    const { coins } = await zooOf(lab);
    await buildElsewhere(lab, "meadow", { drink: coins + 3 });
  });
  await phone.load("#trails/trail:fresh");
  await expectText(phone.dialog, "3 coins to go for what you built on two devices");
});

test("a locked rank and a caged power say what opens them, and start nothing", async () => {
  const phone = await startOn(() => {});
  await phone.open("trails");
  await phone.page.getByRole("radio", { name: "3 locked" }).tap();
  await phone.page.locator('[data-game="freshTrail"]').tap({ force: true });
  await expectText(phone.page.locator(".toast"), "Win rank 2 to open rank 3.");
  await phone.page.getByRole("radio", { name: "1", exact: true }).tap();
  await phone.tapDoor("freshTrail");
  await phone.page.getByRole("radio", { name: "Juggle, still to be freed" }).tap();
  await expectText(phone.page.locator(".set-out-lock"), "to free the");
  await phone.page.getByRole("button", { name: "Set out" }).tap({ force: true });
  expect(phone.asked("act")).toEqual([]);
});

test("a past week asks before it ends the run of this one", async () => {
  const today = { date: "2027-03-17" };
  const setOut = async (lab) =>
    stepOn(lab, await newGame(lab, { kind: "weekTrail", week: today.date }, { today }));
  const phone = await startOn(setOut, { time: `${today.date}T12:00` });
  await phone.load("#trails");
  await phone.press("Week of Mar 8 Not played yet");
  await expectText(phone.dialog, "This week's trail · Stop 1 of 6");
  await phone.press("End it");
  await expectText(phone.page.locator("h1"), "Week of Mar 8");
});

test(
  "with every word blanked, the hand leads a little one through a stop and its gift",
  async () => {
    const settings = { littleOne: true, speed: "fast" };
    const phone = await start({ settings, prepare: (lab) => winBalloons(lab, 16) });
    await skipIdleWaits(phone);
    await phone.open("trails");
    await blankWords(phone);
    await followHandUntil(phone, () => phone.view?.trail?.stop === 1);
    expect((await openRun(phone.lab)).coins).toBeGreaterThan(0);
    await phone.page.keyboard.press("Escape");
    await phone.page.locator(".trail-map").waitFor();
    expect(await phone.page.locator("main").textContent()).not.toContain("%");
  },
  LONG_MS,
);
