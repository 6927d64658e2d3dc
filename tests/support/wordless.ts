// Playing as a child who cannot read: every word is blanked, and only the hand says what to touch.
// The tour uses this too, so it does without Vitest.
import { ok } from "node:assert";
import { setTimeout as sleep } from "node:timers/promises";

/** Only a hand that is not coming takes this long, however busy the machine is. */
const PATIENCE_MS = 40_000;

/** Runs in the page. The text keeps its room, and leaves no ink. */
function blank() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`*, *::before, *::after, *::placeholder {
    -webkit-text-fill-color: transparent !important;
    -webkit-text-stroke-color: transparent !important;
    text-shadow: none !important;
    text-decoration: none !important;
  }
  text { visibility: hidden !important }`);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}

/** Blanks every word and number, until the page is loaded again. */
export function blankWords(phone) {
  return phone.page.evaluate(blank);
}

/** Runs in the page: what each hand that can be seen points at, if a finger could touch it now. */
function findHands() {
  if (document.querySelector('main[aria-busy="true"], .board[data-busy], .opening')) return [];
  const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
  return [...top.querySelectorAll(".hand")].flatMap((hand) => {
    const style = getComputedStyle(hand);
    if (hand.getClientRects().length === 0 || style.visibility === "hidden") return [];
    for (let holder = hand.parentElement; holder; holder = holder.parentElement) {
      const slides = holder.getAnimations().some(({ playState }) => playState === "running");
      if (slides && holder.matches("main, .dialog-card")) return [];
    }
    const { x, y } = hand.getBoundingClientRect();
    const target = document.elementFromPoint(x, y)?.closest("button, label, [data-cell]");
    if (!target) return [];
    const cell = target.dataset.cell ?? null;
    const [dx, dy] = ["--dx", "--dy"].map((name) => Number(hand.style.getPropertyValue(name)));
    const { width } = target.getBoundingClientRect();
    const to = dx || dy ? { x: x + dx * width, y: y + dy * width } : null;
    return [{ from: { x, y }, to, cell, button: cell ? null : target.className }];
  });
}

/** The hands that show just now. Each has the point that it taps or goes `from`, and any `to`. */
export function handsShown(phone) {
  return phone.page.evaluate(findHands);
}

/** From now on, waiting for the hand winds the page's clock on, so that no test sits idle. */
export async function skipIdleWaits(phone) {
  await phone.setTime(Date.now());
  phone.skipsIdleWaits = true;
}

/**
 * Waits for a hand. Two at once would leave a child guessing, so there must be just one. It answers
 * null if `isDone` comes true first.
 */
export async function awaitHand(phone, isDone = () => false) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(30)) {
    await phone.answered();
    const hands = await handsShown(phone);
    if (await isDone()) return null;
    if (hands.length === 1) return hands[0];
    ok(Date.now() < deadline, `There should be one hand, and not ${JSON.stringify(hands)}.`);
    if (phone.skipsIdleWaits) await phone.page.clock.fastForward(1500);
  }
}

/** Waits for the hand as `awaitHand` does, does with a finger what it shows, and returns it. */
export async function followHand(phone, isDone = undefined) {
  const hand = await awaitHand(phone, isDone);
  if (!hand) return null;
  const { from, to } = hand;
  await phone.touch("touchStart", from);
  for (const share of to ? [0.5, 1] : []) {
    const [x, y] = [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share];
    await phone.touch("touchMove", { x, y });
  }
  await phone.lift();
  await phone.answered();
  return hand;
}

/** Follows the hand until `isDone` says so. It fails if that takes more than `most` touches. */
export async function followHandUntil(phone, isDone, most = 300) {
  for (let touches = 0; await followHand(phone, isDone); touches++)
    ok(touches < most, `The hand has led nowhere in ${most} touches.`);
}

/** Gives the phone offline voices, as Android does once its speech engine has started. */
export function installVoices(phone, languages = ["en-US"]) {
  const voices = languages.map((language) => ({ id: language, language, isDefault: false }));
  return phone.page.evaluate((voices) => {
    window.shell.voices = voices;
    dispatchEvent(new Event("androidvoices"));
  }, voices);
}

/** Every text that has been read aloud. */
export function textsSaid(phone) {
  return phone.page.evaluate(() => window.shell.said.map(({ text }) => text));
}
