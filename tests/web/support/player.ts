// A player of the site, in any browser that can run a script and click.
import { expect } from "vitest";
import { doorTo, tabBefore } from "../../support/doors.ts";

export class Player {
  /** `driver` has `run(script, argument)` and `clickAt({ x, y })`. */
  constructor(driver) {
    Object.assign(this, driver);
  }

  /** The core's answer to a request that must succeed. The UI does not hear of it. */
  async ask(request) {
    const { reply } = await this.run((request) => window.spy.send(request), request);
    if (!reply.ok) throw new Error(`${JSON.stringify(request)}: ${JSON.stringify(reply.error)}`);
    return reply.ok;
  }

  /** The newest game view that the UI was given. */
  view() {
    return this.run(() => window.spy.view);
  }

  async getsHint() {
    await this.press("Hint");
    await expect.poll(() => this.run(() => window.spy.jobResult?.view.advice)).toBeTruthy();
  }

  has(selector) {
    return this.run((selector) => document.querySelector(selector) !== null, selector);
  }

  sees(selector) {
    return expect.poll(() => this.has(selector), { message: selector }).toBe(true);
  }

  screen() {
    return this.run(() => document.querySelector("main")?.dataset.screen);
  }

  async isAt(screen) {
    await expect.poll(() => this.screen()).toBe(screen);
  }

  /** The middle of the first match whose words begin with `label`, once it is at rest and uncovered. */
  async find(selector, label = "") {
    let point = null;
    const find = async () => {
      point = await this.run(pointOf, { selector, label });
      return point;
    };
    await expect.poll(find, { message: `${selector} ${label}` }).toBeTruthy();
    return point;
  }

  async click(selector, label = "") {
    await this.clickAt(await this.find(selector, label));
  }

  press(label) {
    return this.click("button", label);
  }

  /** Goes to a tab, or from a tab or a lobby into a game. */
  async open(game) {
    await this.sees("[data-tab], [data-game]");
    if (await this.has(tabBefore(game))) await this.click(tabBefore(game));
    await this.click(doorTo(game));
    await expect.poll(() => this.has(`${doorTo(game)}:not([aria-current])`)).toBe(false);
  }

  /** Clicks one cell and then any other, and waits for the core to take the move. */
  async move({ from, to }) {
    const { revision } = await this.view();
    await this.click(`[data-cell="${from}"]`);
    if (to) await this.click(`[data-cell="${to}"]`);
    await expect.poll(async () => (await this.view()).revision).not.toBe(revision);
    return this.view();
  }

  /** Opens Classic from a tab, and makes `count` moves. */
  async playClassic(count) {
    await this.open("classic");
    await this.sees("[data-cell]");
    for (let made = 0; made < count; made++) await this.move((await this.view()).wiggle);
    return this.view();
  }

  async classic() {
    return (await this.ask({ type: "start", spec: { kind: "mode", mode: "classic" } })).view;
  }
}

/** Runs in the page. */
async function pointOf({ selector, label }) {
  const wordsOf = (element) => element.getAttribute("aria-label") ?? element.textContent.trim();
  const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
  const target = [...scope.querySelectorAll(selector)].find((one) =>
    wordsOf(one).startsWith(label),
  );
  if (!target || target.disabled || target.closest(".opening, [data-busy]")) return null;
  target.scrollIntoView({ block: "nearest" });
  const centre = () => {
    const { x, y, width, height } = target.getBoundingClientRect();
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  };
  const before = centre();
  await new Promise(requestAnimationFrame);
  const { x, y } = centre();
  const isReachable = target.contains(document.elementFromPoint(x, y));
  return isReachable && x === before.x && y === before.y ? { x, y } : null;
}
