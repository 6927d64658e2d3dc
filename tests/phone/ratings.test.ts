import { expect, test } from "vitest";
import { tapFace } from "../support/family.ts";
import { against } from "../support/jungle.ts";
import { catalog } from "../support/lab.ts";
import { expectText, phones } from "../support/phone-test.ts";
import { giveRatings, playRat, solveByHints } from "../support/ratings.ts";

const start = phones();
const ratingsOf = async (phone) => (await catalog(phone.lab, "ratings")).ratings;
const written = (rating) => rating.toLocaleString("en");

async function resign(phone) {
  for (const button of ["More", "Resign", "Resign"]) await phone.press(button);
}

test("a beginner's first loss shows a rating that is still being found, and no fall", async () => {
  const phone = await against(start, "rat");
  await resign(phone);
  const news = phone.dialog.locator(".rating-news");
  await expect.poll(() => news.textContent()).toBe("Your rating400Still finding your level.");
});

test("a loss shows its change, and the page, the keys and the chooser tell the same rating", async () => {
  const phone = await start({ prepare: (lab) => giveRatings(lab, { games: 60 }) });
  await phone.open("computer");
  await resign(phone);
  await phone.dialog.locator(".rating-news").waitFor();
  const [before, after] = (await ratingsOf(phone)).games.values.slice(-2);
  await phone.dialog.getByRole("img", { name: `down ${before - after}` }).waitFor();

  await phone.relaunch();
  await tapFace(phone);
  await expectText(phone.page.locator(".player-cards"), `Jungle ${written(after)}`);
  await phone.press("Back");
  await phone.open("records");
  await phone.press("Your ratings");
  const graph = `Over 61 games, your rating went from 400 to ${written(after)}.`;
  await phone.page.getByRole("img", { name: graph }).waitFor();
  await phone.page.getByRole("slider").press("ArrowLeft");
  await expectText(phone.page.locator(".of-games"), `After game 60: ${written(before)}`);
  await phone.page.getByRole("radio", { name: "Last 50" }).tap();
  await phone.page.locator(".of-games .rating-plot").tap({ position: { x: 1, y: 20 } });
  await expectText(phone.page.locator(".of-games"), "After game 11:");
});

test("help and a new game each say what they do to the rating, until it is no longer at stake", async () => {
  const phone = await start({ prepare: (lab) => playRat(lab, 5) });
  await phone.open("ladder");
  await phone.page.getByRole("radio", { name: /^Dog rated \d/ }).tap();
  await phone.press("Play the Dog");
  await expectText(phone.dialog, "it will count as a loss");
  await phone.press("Cancel");
  await phone.page.getByRole("radio", { name: "Rat rated" }).tap();
  await phone.press("Continue");
  await phone.press("Undo");
  await expectText(phone.dialog, "It will not count for your rating either.");
  await phone.dialog.getByRole("button", { name: "Undo" }).tap();
  await resign(phone);
  await expectText(phone.dialog, "This game had help, so it is not rated.");
});

test("Next puzzle opens one near the rating, whose solution raises it", async () => {
  const phone = await start({ prepare: (lab) => giveRatings(lab, { puzzles: 30, strength: 900 }) });
  const before = (await ratingsOf(phone)).puzzles.current.value;
  await phone.open("puzzles");
  await phone.open("nextPuzzle");
  await phone.settled();
  const { number } = phone.view.puzzle;

  // Another player takes the hints.
  const { lab } = await start();
  for (const { move, position } of await solveByHints(lab, number)) {
    await phone.swipe(move);
    await expect.poll(() => phone.view.position).toBe(position);
    await phone.settled();
  }
  await phone.dialog.getByRole("img", { name: /^up \d/ }).waitFor();
  expect(Math.abs(phone.view.stake.against - before)).toBeLessThan(100);
  await phone.dialog.getByRole("button", { name: "Next puzzle" }).tap();
  await expect.poll(() => phone.view.puzzle.number).not.toBe(number);

  await phone.press("Hint");
  await expectText(phone.dialog, "a hint counts as a miss");
  await phone.dialog.getByRole("button", { name: "Hint" }).tap();
  await expectText(phone.page.locator(".toast"), "Your puzzle rating is now");
});

test("a little one is shown no rating", async () => {
  const phone = await start({ settings: { littleOne: true } });
  await phone.open("ladder");
  await phone.page.getByRole("radio", { name: "Rat", exact: true }).waitFor();
  await phone.press("Back");
  await phone.page.locator('[data-game="puzzles"]').waitFor();
  expect(await phone.page.locator('[data-game="ratings"]').count()).toBe(0);
});
