// The platform module, through Tauri's real JavaScript API, with the native side recorded.
import { readdirSync, readFileSync } from "node:fs";
import { setImmediate as settle } from "node:timers/promises";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import {
  haptic,
  send,
  setBackHandler,
  watchInsets,
  watchLifecycle,
  watchLinks,
} from "../../ui/src/platform/index";
import {
  androidPasteText,
  androidSharePicture,
  androidShareText,
  androidSpeech,
} from "../../ui/src/platform/tauri/android";

const HAPTICS = {
  select: ["plugin:haptics|selection_feedback", {}],
  match: ["plugin:haptics|impact_feedback", { style: "light" }],
  chain: ["plugin:haptics|impact_feedback", { style: "medium" }],
  bigChain: ["plugin:haptics|impact_feedback", { style: "heavy" }],
  capture: ["plugin:haptics|impact_feedback", { style: "rigid" }],
  special: ["plugin:haptics|notification_feedback", { type: "warning" }],
  win: ["plugin:haptics|notification_feedback", { type: "success" }],
  refusal: ["plugin:haptics|notification_feedback", { type: "error" }],
};

let invoke = vi.fn();
let style = new Map();

beforeEach(() => {
  invoke = vi.fn(async () => null);
  style = new Map();
  const __TAURI_INTERNALS__ = { invoke, transformCallback: (callback) => callback };
  const documentElement = { style: { setProperty: (name, value) => style.set(name, value) } };
  vi.stubGlobal("window", Object.assign(new EventTarget(), { __TAURI_INTERNALS__ }));
  vi.stubGlobal("location", { hash: "" });
  vi.stubGlobal("document", Object.assign(new EventTarget(), { documentElement }));
});
afterEach(() => vi.unstubAllGlobals());

const fire = (name) => window.dispatchEvent(new Event(name));
const fireNatively = (name) =>
  invoke.mock.calls.find(([, { event }]) => event === name)[1].handler();

function setHidden(hidden) {
  document.hidden = hidden;
  document.dispatchEvent(new Event("visibilitychange"));
}

test.each(Object.entries(HAPTICS))("the %s haptic on iOS", (kind, call) => {
  haptic(kind);
  expect(invoke.mock.calls.map((args) => args.slice(0, 2))).toEqual([call]);
});

test("on Android each haptic is one pulse of its own length, from 8 to 40 ms", () => {
  window.androidBridge = {};
  for (const kind of Object.keys(HAPTICS)) haptic(kind);
  const lengths = new Set(invoke.mock.calls.map(([, { duration }]) => duration));
  expect(new Set(invoke.mock.calls.map(([call]) => call))).toEqual(
    new Set(["plugin:haptics|vibrate"]),
  );
  expect([lengths.size, Math.min(...lengths), Math.max(...lengths)]).toEqual([8, 8, 40]);
});

test("a haptic that fails or hangs does not hold up a request", async () => {
  invoke.mockRejectedValueOnce(new Error("no motor")).mockReturnValueOnce(new Promise(() => {}));
  invoke.mockResolvedValueOnce("reply");
  haptic("match");
  haptic("chain");
  expect(await send({ type: "overview" })).toBe("reply");
});

test("the capabilities allow every plugin call that the UI makes, and nothing else", () => {
  for (const kind of Object.keys(HAPTICS)) haptic(kind);
  watchLifecycle({ suspend() {}, resume() {} });
  watchInsets();
  watchLinks(() => {});
  setBackHandler(() => {});
  window.androidBridge = {};
  haptic("select");
  const pluginCalls = invoke.mock.calls.filter(([call]) => call.startsWith("plugin:"));
  const needed = pluginCalls.map(([call]) => {
    const [, plugin, command] = call.split(/[:|]/);
    return `${plugin === "event" ? "core:event" : plugin}:allow-${command.replaceAll("_", "-")}`;
  });

  const granted = readdirSync("src-tauri/capabilities").flatMap(
    (file) => JSON.parse(readFileSync(`src-tauri/capabilities/${file}`, "utf8")).permissions,
  );
  expect(new Set(granted)).toEqual(new Set(needed));
});

test("a request waits for the one before it, even one that fails", async () => {
  let failFirst = () => {};
  invoke.mockReturnValueOnce(new Promise((_, reject) => (failFirst = reject)));
  const [first, second] = [send({ type: "flush" }), send({ type: "records" })];
  await settle();
  expect(invoke).toHaveBeenCalledTimes(1);

  failFirst(new Error("lost"));
  await expect(first).rejects.toThrow("lost");
  await second;
  expect(invoke.mock.calls.map(([, { request }]) => request.type)).toEqual(["flush", "records"]);
});

test("the shell is asked for a link at once, when the page is listening, and at each signal", async () => {
  const links = ["a", "b", "c"].map((end) => `menagerie://play#link1${end}`);
  const waiting = [links[0], links[1], null, links[2]];
  invoke.mockImplementation(async (command) => (command === "take_link" ? waiting.shift() : 1));
  const onLink = vi.fn();
  await watchLinks(onLink);
  expect(onLink).toHaveBeenCalledWith(links[0]);
  await settle();
  const [event] = readFileSync("src-tauri/src/links.rs", "utf8").match(/(?<=&str = ")[^"]+/);
  await fireNatively(event);
  await fireNatively(event);
  expect(onLink.mock.calls.flat()).toEqual(links);
});

test("several signals make one suspend and one resume", () => {
  const calls = [];
  watchLifecycle({ suspend: () => calls.push("suspend"), resume: () => calls.push("resume") });
  fire("focus");
  fireNatively("tauri://suspended");
  setHidden(true);
  fireNatively("tauri://resumed");
  setHidden(false);
  fire("focus");
  expect(calls).toEqual(["suspend", "resume"]);
});

test.each([
  ["the page's focus", () => fire("focus")],
  ["the window's focus", () => fireNatively("tauri://focus")],
  ["a touch", () => fire("pointerdown")],
])("%s ends a suspend that has no resume event", (_, signal) => {
  const resume = vi.fn();
  watchLifecycle({ suspend() {}, resume });
  fireNatively("tauri://suspended");
  signal();
  expect(resume).toHaveBeenCalledOnce();
});

test("Back goes to the newest handler, and to the system when there is none", () => {
  const [interceptBack, older, newer] = [vi.fn(), vi.fn(), vi.fn()];
  window.androidBridge = { interceptBack };
  setBackHandler(older);
  setBackHandler(newer);
  fire("androidback");
  setBackHandler(null);
  fire("androidback");
  expect(older).not.toHaveBeenCalled();
  expect(newer).toHaveBeenCalledOnce();
  expect(interceptBack.mock.calls.flat()).toEqual([true, true, false]);
});

test("the insets follow Android as the phone turns", () => {
  window.androidBridge = { insets: () => '{"top":24.5}' };
  watchInsets();
  expect(style.get("--inset-top")).toBe("max(env(safe-area-inset-top, 0px), 24.5px)");

  window.androidBridge.insets = () => '{"left":30}';
  fire("androidinsets");
  expect(style.get("--inset-top")).toBe("max(env(safe-area-inset-top, 0px), 0px)");
  expect(style.get("--inset-left")).toBe("max(env(safe-area-inset-left, 0px), 30px)");
});

test("the page works with a bridge that has only the names that the Kotlin declares", async () => {
  const folder = "src-tauri/gen/android/app/src/main/java/org/menagerie/game";
  const kotlin = readFileSync(`${folder}/AndroidBridge.kt`, "utf8");
  const [bridge] = kotlin.match(/(?<=addJavascriptInterface\(this, ")\w+/);
  const methods = kotlin.match(/(?<=@JavascriptInterface\s+fun )\w+/g);
  window[bridge] = Object.fromEntries(methods.map((name) => [name, vi.fn()]));
  const [onBack, onVoices, onSpoken] = [vi.fn(), vi.fn(), vi.fn()];
  androidSpeech.watchVoices(onVoices);
  androidSpeech.speak("Hello", { id: "voice" }, onSpoken);
  androidSpeech.stop();
  androidShareText("Your move");
  await androidSharePicture(new File([Uint8Array.of(137, 80, 0, 255)], "zoo.png"));
  androidPasteText();
  watchInsets();
  setBackHandler(onBack);
  for (const event of kotlin.match(/(?<=notifyPage\(")\w+/g)) fire(event);
  expect(onBack).toHaveBeenCalledOnce();
  expect(window[bridge].interceptBack).toHaveBeenCalledOnce();
  expect(window[bridge].insets).toHaveBeenCalledTimes(2);
  expect(onVoices).toHaveBeenCalledTimes(2);
  expect(onSpoken).toHaveBeenCalledOnce();
  expect(window[bridge].speak).toHaveBeenCalledWith("Hello", "voice");
  expect(window[bridge].share).toHaveBeenCalledWith("Your move");
  expect(window[bridge].sharePicture).toHaveBeenCalledWith("zoo.png", "iVAA/w==");
  expect(window[bridge].paste).toHaveBeenCalledOnce();
});
