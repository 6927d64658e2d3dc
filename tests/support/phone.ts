import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { VIBRATION_MS } from "../../ui/src/platform/vibration.ts";
import { ORIGIN } from "./browser.ts";
import { doorTo, tabBefore } from "./doors.ts";
import { markSeen, startLab } from "./lab.ts";
import { clearTab, openTab } from "./tab.ts";

const LESSONS = ["classic", "arcade", "endless", "jungle"];

/** At this pace a step of a cascade takes a frame or two, and every animation still starts. */
export const TEST_PACE = 20;

/** The app in phone-sized Chromium, with `menagerie-lab app` answering in place of the shell. */
export class Phone {
  /** What the page logged, threw or tried to fetch. A healthy run has none. */
  problems = [];
  /** The kind of each haptic, told by the length of its pulse. */
  haptics = [];
  hapticsFail = false;
  /** The requests that the page sent. */
  requests = [];
  /** The newest game view that the page was given. */
  view = null;
  /** Whether the page's latest job was running when it last asked. */
  isThinking = false;
  /** The newest result of a job that the page was given. */
  jobResult = null;
  /** The file in the file dialog: what Export wrote, and Import will read. Null cancels. */
  file = null;
  /** The link that the system has handed to the app, until the page takes it. */
  link = null;

  /**
   * `seed` writes to the data folder before Rust starts; `prepare` talks to Rust before the page
   * does. Animations run `pace` times as fast as a player sees them. `spareTabs` is a list in
   * which phones leave their tabs for one another, since a new tab costs more than most tests do.
   */
  static async start(browser, options = {}) {
    const {
      width = 390,
      height = 844,
      settings = {},
      lessons = false,
      seed,
      prepare,
      profile,
      time,
      pace = 1,
      spareTabs = null,
      ...device
    } = options;
    const phone = new Phone();
    phone.pace = pace;
    phone.data = mkdtempSync(join(tmpdir(), "menagerie-phone-"));
    seed?.(phone.data);
    phone.lab = startLab(phone.data, profile);
    await phone.lab.changeSettings({ music: false, ...settings });
    for (const lesson of lessons ? [] : LESSONS) await markSeen(phone.lab, "lesson", { lesson });
    phone.prepared = await prepare?.(phone.lab);

    const viewport = { width, height };
    // Only a tab's size can be changed later, so an unusual device has one to itself.
    phone.spareTabs = Object.keys(device).length === 0 ? spareTabs : null;
    const spare = phone.spareTabs?.pop();
    await spare?.page.setViewportSize(viewport);
    phone.tab = spare ?? (await openTab(browser, { viewport, ...device }));
    phone.tab.phone = phone;
    ({ page: phone.page, devtools: phone.devtools } = phone.tab);
    if (time) await phone.setTime(time);
    await phone.load();
    return phone;
  }

  /** Opens the page afresh, as a new web view would, at a fragment if one is given. */
  async load(fragment = "", waitUntil = "load") {
    // To go straight to a fragment would keep the document.
    if (fragment) await this.page.goto("about:blank");
    await this.page.goto(ORIGIN + fragment, { waitUntil });
    await this.setPace(this.pace);
    await this.page.waitForFunction(() => document.querySelector("h1"));
  }

  /** Runs every animation at a multiple of its speed. Timers keep theirs. */
  setPace(pace) {
    return this.devtools.send("Animation.setPlaybackRate", { playbackRate: pace });
  }

  /** Sets the page's clock, which runs on from there. */
  setTime(time) {
    return this.page.clock.setSystemTime(new Date(time));
  }

  finishAnimations() {
    return this.page.evaluate(() => {
      for (const animation of document.getAnimations()) animation.finish();
    });
  }

  /** Changes the display and the system's text size, in percent, and lets the page lay itself out. */
  async resize(width, height, textSize = 100) {
    await this.page.setViewportSize({ width, height });
    await this.page.evaluate(
      async ([width, height, textSize]) => {
        document.documentElement.style.fontSize = textSize === 100 ? "" : `${textSize}%`;
        // The page hears of its size in one frame, and has acted on it by the end of the next.
        while (outerWidth !== width || outerHeight !== height) await window.shell.nextFrame();
        for (const _ of [1, 2]) await window.shell.nextFrame();
      },
      [width, height, textSize],
    );
    await this.finishAnimations();
  }

  /** Reports insets as the Android activity does. */
  setInsets(insets) {
    return this.page.evaluate((insets) => {
      window.shell.insets = insets;
      dispatchEvent(new Event("androidinsets"));
    }, insets);
  }

  async answer(command, args) {
    if (command === "plugin:haptics|vibrate") {
      this.haptics.push(
        Object.keys(VIBRATION_MS).find((kind) => VIBRATION_MS[kind] === args.duration),
      );
      if (this.hapticsFail) throw new Error("no vibrator");
      return null;
    }
    if (command === "take_link") {
      const { link } = this;
      this.link = null;
      return link;
    }
    if (command === "export_backup") {
      this.file = Buffer.from((await this.lab.ask({ type: "export", players: args.players })).text);
      return { ok: { type: "done" }, notices: [] };
    }
    if (command === "pick_backup") {
      return this.file && this.lab.send({ type: "preview", text: this.file.toString() });
    }
    if (command === "save_text_file") {
      this.file = Buffer.from(args.text);
      return true;
    }
    if (command === "save_picture") {
      this.file = Buffer.from(args.bytes);
      return true;
    }
    if (command === "pick_text_file")
      return this.file?.subarray(0, args.limit + 1).toString() ?? null;
    this.requests.push(args.request);
    const reply = await this.lab.send(args.request);
    if (reply.ok?.job || ["think", "cancel"].includes(args.request.type))
      this.isThinking = reply.ok?.job?.state === "running";
    const result = reply.ok?.job?.result;
    const answer = result ?? reply.ok;
    // A run on a trail is prepared behind its level, whose view is the one on the board.
    if (answer?.type === "trail") return reply;
    if (answer?.view) ({ view: this.view, script: this.script } = answer);
    if (result) this.jobResult = result;
    return reply;
  }

  /** The requests of one type that the page sent. */
  asked(type) {
    return this.requests.filter((request) => request.type === type);
  }

  /** Quits and starts again on the same data folder. */
  async relaunch(fragment = "") {
    await this.page.goto("about:blank");
    await this.lab.stop();
    this.lab = startLab(this.data);
    this.isThinking = false;
    await this.load(fragment);
  }

  async close() {
    if (this.spareTabs && (await clearTab(this.tab))) this.spareTabs.push(this.tab);
    else await this.page.context().close();
    await this.lab.stop();
    rmSync(this.data, { recursive: true, force: true });
  }

  get dialog() {
    return this.page.getByRole("dialog");
  }

  /** Taps a button, in the open dialog if there is one. */
  async press(name) {
    // The guards against double taps have tests of their own, and are not waited out here.
    const hasDialog = await this.page.evaluate(async () => {
      await window.shell.screenLoaded();
      for (const shield of document.querySelectorAll(".tap-shield")) shield.style.display = "none";
      for (const dialog of document.querySelectorAll(".opening"))
        dialog.classList.remove("opening");
      return document.querySelector("dialog[open]") !== null;
    });
    const scope = hasDialog ? this.dialog : this.page;
    await scope.getByRole("button", { name, exact: true }).tap();
  }

  /** Taps a door, and first its tab if that is not the open one. */
  async tapDoor(game) {
    await this.screen();
    const tab = this.page.locator(tabBefore(game));
    if ((await tab.count()) > 0) await tab.tap();
    await this.screen();
    await this.page.locator(doorTo(game)).tap();
  }

  async openPasteSheet() {
    await this.open("studies");
    await this.press("Paste a game");
  }

  /** Goes to a tab, or from a tab or a lobby into a game, and waits for the screen to come to rest. */
  async open(game) {
    await this.tapDoor(game);
    await this.page.waitForFunction(
      (door) =>
        !document.querySelector(`${door}:not([aria-current])`) &&
        document.querySelector(
          ".board, .page-cards > :not([hidden]), .region, .zoo, .home, dialog",
        ) &&
        document.querySelector("main").getAnimations().length === 0,
      doorTo(game),
    );
  }

  screen() {
    return this.page.evaluate(async () => {
      await window.shell.screenLoaded();
      return document.querySelector("main")?.dataset.screen;
    });
  }

  get fragment() {
    return new URL(this.page.url()).hash;
  }

  cell(name) {
    return this.page.locator(`[data-cell="${name}"]`);
  }

  /** The cells that have a class, in order of name. */
  marked(className) {
    return this.page
      .locator(`.cell.${className}`)
      .evaluateAll((cells) => cells.map((cell) => cell.dataset.cell).sort());
  }

  /** The moves drawn over the board with a look, "best" or "played", written like "a3a4". */
  drawnMoves(look) {
    return this.page
      .locator(`.mark-${look}`)
      .evaluateAll((marks) => marks.map((mark) => mark.dataset.move));
  }

  /** The middle of a cell, once the shield against double taps has left it. */
  centreOf(name) {
    return this.page.evaluate(async (name) => {
      for (;;) {
        const box = document.querySelector(`[data-cell="${name}"]`).getBoundingClientRect();
        const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
        if (!document.elementFromPoint(x, y)?.matches(".tap-shield")) return { x, y };
        await window.shell.nextFrame();
      }
    }, name);
  }

  touch(type, point, timestamp = undefined) {
    return this.devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: point ? [point] : [],
      timestamp,
    });
  }

  async tap(name) {
    await this.touch("touchStart", await this.centreOf(name));
    await this.lift();
  }

  /** Two taps, stamped `gap` milliseconds apart however slow the machine is. */
  async tapTwice(name, gap) {
    const [point, now] = [await this.centreOf(name), Date.now()];
    for (const at of [now - gap, now]) {
      await this.touch("touchStart", point, at / 1000);
      await this.touch("touchEnd", null, at / 1000);
    }
  }

  /** Puts a finger on one cell and moves it `share` of the way to another, without lifting it. */
  async drag(from, to, share = 1) {
    const [start, end] = await Promise.all([this.centreOf(from), this.centreOf(to)]);
    await this.touch("touchStart", start);
    for (const part of [share / 2, share]) {
      await this.touch("touchMove", {
        x: start.x + (end.x - start.x) * part,
        y: start.y + (end.y - start.y) * part,
      });
    }
  }

  lift() {
    return this.touch("touchEnd");
  }

  async swipe({ from, to }) {
    await this.drag(from, to);
    await this.lift();
  }

  /** A stroke between two points, stamped as fast as a real flick however slow the machine is. */
  async flick(from, to) {
    const begunAt = Date.now() - 40;
    const at = (share) => (begunAt + 32 * share) / 1000;
    await this.touch("touchStart", from, at(0));
    for (const share of [0.25, 0.5, 0.75, 1]) {
      const point = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
      await this.touch("touchMove", point, at(share));
    }
    await this.touch("touchEnd", null, at(1));
  }

  /** Waits until Rust has answered all that the page has asked. */
  answered() {
    return this.page.evaluate(async () => {
      await window.shell.screenLoaded();
      for (let answered = -1; answered !== window.shell.asked; ) {
        ({ answered } = window.shell);
        await window.shell.nextFrame();
      }
    });
  }

  /** Waits for the page's job to end, so that a test's own does not take its place. */
  async doneThinking() {
    do await this.answered();
    while (this.isThinking);
  }

  /** Waits until the board has played everything. */
  async settled() {
    await this.answered();
    await this.page.waitForFunction(() => {
      const sprites = document.querySelector(".board:not([data-busy]) .sprites");
      return (
        sprites && [...sprites.children].every((sprite) => sprite.getAnimations().length === 0)
      );
    });
  }

  async play(move) {
    await this.swipe(move);
    await this.settled();
  }

  /** What is drawn on each cell, read from where the sprites are on screen. */
  drawn() {
    return this.page.evaluate(() => {
      const cells = [...document.querySelectorAll("[data-cell]")].map((cell) => [
        cell.dataset.cell,
        cell.getBoundingClientRect(),
      ]);
      const drawn = {};
      for (const sprite of document.querySelectorAll(".sprite:not([hidden])")) {
        const { x, y } = sprite.getBoundingClientRect();
        const [cell] = cells.find(([, box]) => Math.hypot(box.x - x, box.y - y) < 1) ?? [
          `${x},${y}`,
        ];
        const {
          tile,
          piece,
          fuse = "",
        } = sprite.querySelector("[data-tile], [data-piece]").dataset;
        const invisible = getComputedStyle(sprite.firstChild).opacity === "0";
        drawn[cell] = (drawn[cell] ?? "") + (invisible ? "invisible" : (tile ?? piece) + fuse);
      }
      return drawn;
    });
  }

  /** What Rust's newest view says should be drawn. */
  expected(view = this.view) {
    const name = ({ kind, colour, layers, fuse = "", side, animal }) =>
      side ? `${side} ${animal}` : `${colour ?? kind}${layers ? `-${layers}` : ""}${fuse}`;
    const things = Object.entries(view.tiles ?? view.pieces);
    return Object.fromEntries([
      ...things.map(([cell, thing]) => [cell, name(thing)]),
      ...(view.faceDown ?? []).map((cell) => [cell, "faceDown"]),
    ]);
  }

  /** Hands a link to the running app. For a launch by a link, set `link` and `relaunch`. */
  followLink(link) {
    this.link = link;
    return this.emit("link-arrived");
  }

  /** The texts that went to the system's share sheet. */
  shared() {
    return this.page.evaluate(() => window.shell.shared);
  }

  /** Sends one of the shell's events, such as "tauri://suspended". */
  emit(event) {
    return this.page.evaluate((event) => window.shell.emit(event), event);
  }
}
