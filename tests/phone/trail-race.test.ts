import { expect, test } from "vitest";
import { acceptShown, pasteLink } from "../support/friends.ts";
import { expectFigure, expectText, phones } from "../support/phone-test.ts";
import { sendShown } from "../support/race.ts";
import { forkReady, openTrails, stumbleOnWeek, walkWeek } from "../support/trail.ts";

const start = phones();
const DAY = "2027-03-17";
const time = `${DAY}T12:00`;

async function endRun(phone) {
  await forkReady(phone);
  await phone.press("End this run");
  await phone.press("End this run");
  await phone.page.locator(".run-ending").waitFor();
}

test("a week's run goes out from its result card, and a newcomer checks it, walks it and answers", async () => {
  const lion = await start({
    time,
    async prepare(lab) {
      await openTrails(lab);
      return walkWeek(lab, DAY);
    },
  });
  const { score } = lion.prepared;
  expect(score).toBeGreaterThan(0);
  await lion.tapDoor("trails");
  await endRun(lion);
  const link = await sendShown(lion, "Challenge a friend");

  const koala = await start({ time });
  await pasteLink(koala, `Beat this! ${link}`);
  await expectText(koala.page.locator(".arrival-card .run small"), "1 stop passed");
  await expectFigure(koala, "theirs", score);
  await acceptShown(koala);
  await koala.doneThinking();
  await stumbleOnWeek(koala.lab, DAY);
  await koala.press("Set out");
  await endRun(koala);
  await expectFigure(koala, "mine", 0);
  expect(await koala.dialog.getByRole("button", { name: "Another trail" }).count()).toBe(0);
  const answer = await sendShown(koala, "Send your answer to Lion");

  await lion.press("Trails");
  await lion.page.keyboard.press("Escape");
  await pasteLink(lion, answer);
  await expectText(lion.page.locator(".arrival-card .ribbon"), "You are ahead");
  await acceptShown(lion);
  await expectFigure(lion, "mine", score);
  await expectFigure(lion, "theirs", 0);
});
