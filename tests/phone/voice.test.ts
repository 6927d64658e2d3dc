// Reading aloud to a little one, through a stand-in for Android's bridge.
import { expect, test } from "vitest";
import { en } from "../../ui/src/i18n/en/index.ts";
import { zh } from "../../ui/src/i18n/zh/index.ts";
import { playFlip } from "../support/flip.ts";
import { meetAnimals, reach } from "../support/journey.ts";
import { phones } from "../support/phone-test.ts";
import { followHand, installVoices, textsSaid } from "../support/wordless.ts";

const start = phones();
const [FIRST_TIP, SECOND_TIP] = en.jungleLessons.lessons.den.turns;
const speaker = (phone) => phone.page.locator(".read-aloud");
const isSpeaking = (phone) => phone.page.evaluate(() => window.shell.isSpeaking);
const expectSaid = (phone, texts) => expect.poll(() => textsSaid(phone)).toEqual(texts);

async function at(place, settings = {}, prepare = undefined) {
  const phone = await start({ settings: { littleOne: true, ...settings }, prepare });
  await phone.load(place);
  await phone.answered();
  return phone;
}

async function inLesson(settings = {}) {
  const phone = await at("#jungle/lessons/lesson:den", settings);
  await phone.settled();
  return phone;
}

test("a tip waits for a voice that comes late, and its speaker says it again", async () => {
  const phone = await inLesson();
  expect(await speaker(phone).count()).toBe(0);
  await installVoices(phone);
  await expectSaid(phone, [FIRST_TIP]);
  await phone.press("Say it again");
  await expectSaid(phone, [FIRST_TIP, FIRST_TIP]);
  await followHand(phone);
  await expectSaid(phone, [FIRST_TIP, FIRST_TIP, SECOND_TIP]);
});

test.each([
  ["a player who is no little one", { littleOne: false }, ["en-US"]],
  ["a little one with the sound off", { sound: false }, ["en-US"]],
  ["a little one whose language has no voice", {}, ["fr-FR", "zh-CN"]],
  ["a little one whose only Chinese voice is Cantonese", { language: "zh" }, ["zh-HK", "en-US"]],
])("%s hears nothing, and sees no speaker", async (_, settings, languages) => {
  const phone = await inLesson(settings);
  await installVoices(phone, languages);
  await phone.play({ from: "d6", to: "d7" });
  expect([await textsSaid(phone), await speaker(phone).count()]).toEqual([[], 0]);
});

test("Chinese is read in a Mandarin voice", async () => {
  const phone = await inLesson({ language: "zh" });
  await installVoices(phone, ["en-US", "zh-HK", "zh-TW", "zh-CN"]);
  await expect
    .poll(() => phone.page.evaluate(() => window.shell.said))
    .toEqual([{ text: zh.jungleLessons.lessons.den.turns[0], voice: "zh-CN" }]);
});

test.each([
  ["muting", (phone) => phone.page.keyboard.press("m")],
  ["leaving the screen", (phone) => phone.press("Back")],
  ["going to the background", (phone) => phone.emit("tauri://suspended")],
])("%s stops the voice", async (_, act) => {
  const phone = await inLesson();
  await installVoices(phone);
  await expect.poll(() => isSpeaking(phone)).toBe(true);
  await act(phone);
  await expect.poll(() => isSpeaking(phone)).toBe(false);
  await phone.emit("tauri://resumed");
  await phone.answered();
  expect(await textsSaid(phone)).toEqual([FIRST_TIP]);
});

test("the music is lowered while the voice speaks, and comes back when it ends", async () => {
  const phone = await inLesson({ music: true });
  await phone.page.evaluate(() => {
    const { setTargetAtTime } = AudioParam.prototype;
    AudioParam.prototype.setTargetAtTime = function (target, ...timing) {
      window.loudness = target;
      return setTargetAtTime.call(this, target, ...timing);
    };
  });
  const loudness = () => phone.page.evaluate(() => window.loudness);
  await phone.tap("a1");
  await expect.poll(loudness).toBe(1);
  await installVoices(phone);
  await expect.poll(loudness).toBeLessThan(0.5);
  await phone.page.evaluate(() => {
    window.shell.isSpeaking = false;
    dispatchEvent(new Event("androidspoken"));
  });
  await expect.poll(loudness).toBe(1);
});

test("Flip Jungle's tips and news are read", async () => {
  const phone = await at("#jungle/flip/flipGame:computer", {}, (lab) =>
    playFlip(lab, { level: "chick" }),
  );
  await installVoices(phone);
  await followHand(phone);
  await expect.poll(() => phone.view.history.length).toBe(2);
  const side = en.jungle.sides[phone.view.turn];
  const { tips, youAre } = en.flip;
  await expectSaid(phone, [tips.firstFlip, youAre(side), tips.colours(side)]);
});

test("the zoo says a newcomer's welcome, and each animal's name and fact", async () => {
  const phone = await at("#zoo", {}, (lab) => reach(lab, 3));
  await installVoices(phone);
  const fact = en.zoo.facts.rabbit;
  await expectSaid(phone, [`The rabbit is free! ${fact}`]);

  await meetAnimals(phone.lab);
  await phone.load("#zoo");
  await installVoices(phone);
  await phone.page.locator('[data-animal="rabbit"]').dispatchEvent("click");
  await expectSaid(phone, [`The rabbit. ${fact}`]);
  await phone.press("Say it again");
  await expectSaid(phone, [`The rabbit. ${fact}`, `The rabbit. ${fact}`]);
});
