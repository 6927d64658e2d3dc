// When the app sounds and when it keeps quiet. What it sounds like is in sound.test.ts.
import { expect, test } from "vitest";
import { playFlip } from "../support/flip.ts";
import { expectFigure, expectViewDrawn, phones } from "../support/phone-test.ts";

const start = phones();

/** Runs in the page: notes each context, each sound that is started, and each order to render. */
function listenIn() {
  const heard = { contexts: [], sources: [], orders: [] };
  window.heard = heard;
  navigator.audioSession = { type: "auto" };
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      this.session = navigator.audioSession.type;
      heard.contexts.push(this);
    }

    createBufferSource() {
      const source = super.createBufferSource();
      heard.sources.push(source);
      source.addEventListener("ended", () => (source.isOver = true));
      source.stop = () => {
        source.isOver = true;
        AudioBufferSourceNode.prototype.stop.call(source);
      };
      return source;
    }
  };
  window.Worker = class extends Worker {
    postMessage(message, transfer) {
      const order = message.argumentList?.[0]?.value;
      if (order?.sound || order?.tune) heard.orders.push(order.sound ?? "music");
      super.postMessage(message, transfer);
    }
  };
}

/** The locale gives the phone a tab of its own, since its script cannot be taken out again. */
async function startWith(script, options) {
  const phone = await start({ locale: "en-GB", settings: { music: true }, ...options });
  await phone.page.addInitScript(script);
  await phone.load();
  return phone;
}

const states = ({ page }) => page.evaluate(() => heard.contexts.map(({ state }) => state));
const orders = ({ page }) => page.evaluate(() => heard.orders);
const sounding = ({ page }) =>
  page.evaluate(() => heard.sources.filter(({ isOver }) => !isOver).length);
const hearMusic = ({ page }) =>
  page.waitForFunction(() =>
    heard.sources.some(
      ({ isOver, buffer, context }) =>
        !isOver && buffer.duration > 3 && context.state === "running",
    ),
  );

test("an idle Home makes ready all that a first touch needs, in silence and in an ambient session", async () => {
  const phone = await startWith(listenIn);
  await expect
    .poll(() => orders(phone))
    .toEqual(expect.arrayContaining(["select", "swap", "match", "music"]));
  await expect.poll(() => states(phone)).toEqual(["suspended"]);
  expect(await phone.page.evaluate(() => [heard.contexts[0].session, heard.sources])).toEqual([
    "ambient",
    [],
  ]);
  await phone.open("classic");
  await hearMusic(phone);
  expect(await states(phone)).toEqual(["running"]);
});

test("the synthesiser waits for a new board's first touch to end", async () => {
  const phone = await startWith(listenIn);
  await phone.page.clock.install();
  await phone.page.clock.pauseAt(Date.now() + 60_000);
  await phone.load("#classic");
  await phone.cell("d4").waitFor();
  await phone.page.clock.runFor(2000);
  await phone.touch("touchStart", await phone.centreOf("d4"));
  await phone.page.clock.runFor(2000);
  expect([await states(phone), await orders(phone)]).toEqual([[], []]);
  await phone.touch("touchCancel");
  await phone.page.clock.resume();
  await expect.poll(() => orders(phone)).toContain("match");
});

test("what was sounding when the page was hidden is over, and the music starts afresh", async () => {
  const phone = await startWith(listenIn);
  await phone.press("Settings");
  await hearMusic(phone);
  await phone.emit("tauri://suspended");
  expect(await sounding(phone)).toBe(0);
  await expect.poll(() => states(phone)).toEqual(["suspended"]);
  await phone.emit("tauri://resumed");
  await hearMusic(phone);
});

test.each(["running", "interrupted"])(
  "a context that comes back %s with a frozen clock is replaced",
  async (state) => {
    const phone = await startWith(listenIn);
    await phone.press("Settings");
    await hearMusic(phone);
    await phone.emit("tauri://suspended");
    await phone.page.evaluate((state) => {
      const [context] = heard.contexts;
      Object.defineProperties(context, {
        currentTime: { value: context.currentTime },
        state: { value: state, configurable: true },
        resume: { value: () => new Promise(() => {}) },
        close: { value: () => delete context.state && AudioContext.prototype.close.call(context) },
      });
    }, state);
    await phone.emit("tauri://resumed");
    await expect
      .poll(async () => {
        if (state === "interrupted") await phone.page.locator("h1").tap();
        return states(phone);
      })
      .toEqual(["closed", "running"]);
    await hearMusic(phone);
  },
);

test("play goes on where there is no audio, and haptics can be turned off", async () => {
  const phone = await startWith(() => delete window.AudioContext, {
    settings: { music: true, haptics: false },
  });
  await phone.open("classic");
  await phone.swipe(phone.view.swaps[0]);
  await expectViewDrawn(phone);
  await expectFigure(phone, "moves", 29);
  expect(phone.haptics).toEqual([]);
});

const switches = async ({ lab }) => {
  const { sound, music } = (await lab.ask({ type: "overview" })).overview.settings;
  return { sound, music };
};

test("Mute silences everything at once, and Unmute brings it back", async () => {
  const phone = await startWith(listenIn);
  await phone.open("classic");
  await phone.tap("d4");
  await hearMusic(phone);
  await phone.press("Mute");
  await phone.play(phone.view.swaps[0]);
  expect(await sounding(phone)).toBe(0);
  expect(await switches(phone)).toEqual({ sound: false, music: false });
  await phone.press("Unmute");
  await hearMusic(phone);
  expect(await switches(phone)).toEqual({ sound: true, music: true });
});

test("M mutes too, and after a relaunch Unmute leaves off the music that was off", async () => {
  const phone = await start({ prepare: (lab) => playFlip(lab) });
  await phone.load("#flipGame:friend");
  await phone.settled();
  await phone.page.keyboard.press("m");
  await expect.poll(() => switches(phone)).toEqual({ sound: false, music: false });
  await phone.relaunch("#classic");
  await phone.press("Unmute");
  await expect.poll(() => switches(phone)).toEqual({ sound: true, music: false });
});

test("after a muted launch, Unmute makes the first sounds ready before any move", async () => {
  const phone = await startWith(listenIn, { settings: { sound: false, music: false } });
  await phone.open("classic");
  expect(await orders(phone)).toEqual([]);
  await phone.press("Unmute");
  await expect
    .poll(() => orders(phone))
    .toEqual(expect.arrayContaining(["select", "swap", "match"]));
});
