// A child who cannot read: every word is blanked, and only the hand says what to touch.
import { expect, test } from "vitest";
import { phones } from "../support/phone-test.ts";
import { blankWords, followHand, followHandUntil, skipIdleWaits } from "../support/wordless.ts";

const start = phones();

test("from an empty profile, the hand leads through five levels, a first animal and a game of Flip Jungle", async () => {
  const phone = await start({ settings: { littleOne: true }, lessons: true });
  const sees = (picture) => () => phone.dialog.locator(`.picture-${picture}`).first().isVisible();
  await blankWords(phone);
  await skipIdleWaits(phone);

  await followHandUntil(phone, sees("zoo-rabbit"));
  for (let level = 2; level <= 5; level++) {
    await followHand(phone);
    await phone.dialog.locator(".picture-balloon").waitFor({ state: "detached" });
    await followHandUntil(phone, sees("balloon"));
  }

  const { records } = await phone.lab.ask({ type: "records" });
  expect(records.journey).toMatchObject({ balloons: 5, stars: 0, played: 0 });
  const { overview } = await phone.lab.ask({ type: "overview" });
  expect(overview.zoo.animals[0]).toMatchObject({ animal: "rabbit", freed: true, isNew: false });

  // She finds her own way by two pictures: the house, and then Jungle's tab.
  await phone.dialog.locator(".picture-house").tap();
  await phone.page.locator(".tab .picture-jungle").tap();
  await phone.page.locator(".game-door").first().waitFor();
  await followHandUntil(phone, () => phone.dialog.locator(".picture-sentence").isVisible());
  const { tallies } = (await phone.lab.ask({ type: "records" })).records;
  const chick = tallies.find(({ game, level }) => game === "flip" && level === 1);
  expect(chick.wins + chick.draws + chick.losses).toBe(1);
}, 420_000);
