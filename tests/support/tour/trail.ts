import { touchMove } from "../journey.ts";
import {
  forkReady,
  inPhase,
  openRun,
  openTrails,
  plainMove,
  walkOn,
  walkUntil,
  walkUntilJustBefore,
} from "../trail.ts";

/** With no powers, the last move of a level is one that a finger can make at once. */
const BY_WIGGLE = { move: plainMove };

const hasTrade = ({ phase }) => phase.ways?.some(({ trade }) => trade);

/** Moves the run on in the lab. The page waits on Home, where it asks for no job of its own. */
async function skipTo({ phone, backTo }, found) {
  await backTo("home");
  await phone.doneThinking();
  await walkUntil(phone.lab, found);
  await phone.tapDoor("trails");
}

export const trail = {
  async prepare(lab) {
    await openTrails(lab);
    await walkUntilJustBefore(lab, inPhase("pick"), BY_WIGGLE);
  },

  async walk(tour) {
    const { phone, words, see, peek, back, review } = tour;
    const { trails } = words;
    const ways = phone.page.locator(".fork > button");
    await phone.tapDoor("trails");
    await see("trail with a level in play");
    await phone.press(words.menu.resume);
    await phone.settled();
    await see("trail's level");
    await peek(words.leaving.giveUp, "giving up a trail's level");
    await touchMove(phone, phone.view.wiggle);
    await phone.dialog.waitFor();
    await see("stop passed");
    await review("stop's review");
    await back();
    await phone.press(trails.level.toGift(phone.view.trail.prize.picks));
    await phone.page.locator(".gifts").waitFor();
    await see("one of three");
    await phone.page.locator(".gifts input").first().tap();
    await see("gift chosen");
    await phone.press(trails.pick.take);
    await forkReady(phone);
    await see("fork");
    await phone.page.locator(".trail-teammates button").first().press("Enter");
    await see("trail's team");
    await back();
    await phone.page.locator('[data-kind="boss"] > button').press("Enter");
    await see("place ahead");
    await back();
    await back();
    await see("trails");

    await skipTo(tour, hasTrade);
    await forkReady(phone);
    await see("fork with a trade");
    await ways.filter({ has: phone.page.locator(".trade-glance") }).press("Enter");
    await see("trade");
    await back();
    await ways.filter({ has: phone.page.locator(".way-goals") }).press("Enter");
    await see("way");
    await back();

    await skipTo(tour, ({ stopsPassed, phase }) => stopsPassed === 5 && phase.ways);
    await forkReady(phone);
    await see("boss ahead");
    await phone.press(trails.map.end);
    await phone.press(trails.map.end);
    await phone.page.locator(".run-ending").waitFor();
    await see("run ended");
    await phone.press(trails.ending.another);
    await phone.page.locator(".set-out").waitFor();
    await see("setting out");
    await back();
    await phone.answered();
    await phone.tapDoor("weekTrail");
    await phone.page.locator(".set-out").waitFor();
    await see("setting out on the week's trail");
  },
};

export const littleTrail = {
  async prepare(lab) {
    await openTrails(lab);
    await lab.changeSettings({ littleOne: true });
    await walkUntil(lab, inPhase("pick"));
  },

  async walk({ phone, words, see, back }) {
    await phone.tapDoor("trails");
    await phone.page.locator(".gifts").waitFor();
    await see("little one's gifts");
    await phone.page.locator(".gifts input").first().press("Space");
    await phone.press(words.trails.pick.take);
    await forkReady(phone);
    await see("little one's fork");
    await phone.page.locator(".fork > button:has(.hand)").press("Enter");
    await see("little one's way");
    await back();
    await back();
    await see("little one's trails");
    await phone.doneThinking();
    await walkOn(phone.lab, await openRun(phone.lab), inPhase("finished"));
    await phone.tapDoor("freshRun");
    await phone.page.locator(".run-ending").waitFor();
    await see("little one's trail won");
  },
};
