import { cpSync } from "node:fs";
import { expect, test } from "vitest";
import { meetAnimals } from "../support/journey.ts";
import { newGame, playOn } from "../support/lab.ts";
import { expectText, expectViewDrawn, phones } from "../support/phone-test.ts";
import { WITH_EXPEDITION } from "../support/trail.ts";

const start = phones();

test("an expedition that an earlier release left half played can be finished, and no other follows", async () => {
  const phone = await start({
    seed: (data) => cpSync(WITH_EXPEDITION, data, { recursive: true }),
    settings: { language: "en", speed: "fast" },
    prepare: meetAnimals,
  });
  await phone.open("trails");
  await phone.open("expedition");
  await expectViewDrawn(phone);
  expect(phone.view).toMatchObject({ expedition: { number: 2 }, movesPlayed: 2 });

  let { view } = phone;
  for (let seed = 1; view.result?.ending !== "won"; seed++) {
    const first = await newGame(phone.lab, { kind: "expedition", number: 2, seed });
    view = await playOn(
      phone.lab,
      first,
      ({ result }) => result,
      ({ wiggle }) => wiggle,
    );
  }
  await phone.load(phone.fragment);
  await expectText(phone.dialog, "Level won!");
  await phone.press("Onward");
  await phone.page.locator('[data-game="freshTrail"]').waitFor();
  expect(await phone.page.locator('[data-game="expedition"]').count()).toBe(0);
});
