// Every sound and tune is rendered offline. Chromium's own filter and the app's limiter then
// stand in for a phone's speaker and its output. Set SOUND_FOLDER to keep the samples.
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "vite";
import { afterAll, beforeAll, expect, test } from "vitest";
import { launchBrowser } from "../support/browser.ts";

let browser = null;
let page = null;

beforeAll(async () => {
  const entry = resolve(import.meta.dirname, "../support/sound-studio.ts");
  const [{ output }] = await build({
    configFile: false,
    logLevel: "silent",
    build: { write: false, lib: { entry, name: "studio", formats: ["iife"] } },
  });
  browser = await launchBrowser();
  page = await browser.newPage();
  await page.addScriptTag({ content: output[0].code });
});
afterAll(() => browser.close());

/** Calls a function of the studio. What it rendered last is kept as 32-bit floats at 32 kHz. */
async function measure(what, ...args) {
  const figures = await page.evaluate(([what, args]) => studio[what](...args), [what, args]);
  if (process.env.SOUND_FOLDER) {
    const samples = Buffer.from(await page.evaluate(() => studio.lastRendered()), "base64");
    writeFileSync(join(process.env.SOUND_FOLDER, `${[what, ...args].join("-")}.f32`), samples);
  }
  return figures;
}

const names = (table) => page.evaluate((table) => Object.keys(studio[table]), table);

async function loudnesses(cues) {
  const levels = [];
  for (const [sound, step] of cues) levels.push((await measure("sound", sound, step)).loudness);
  return levels;
}

test("every sound carries on a phone's speaker, never clips, and ends in silence", async () => {
  for (const sound of await names("SOUNDS")) {
    const { loudness, peak, lastPeak, seconds } = await measure("sound", sound, 0);
    expect(loudness, sound).toBeGreaterThan(-42);
    expect(peak, sound).toBeLessThan(1);
    expect(lastPeak, sound).toBeLessThan(0.001);
    expect(seconds, `${sound} must end before the output sleeps`).toBeLessThan(6);
  }
});

test("on a phone's speaker, a match is quieter than any special, and a special than any pairing", async () => {
  const atFirstStep = async (table) => (await names(table)).map((sound) => [sound, 0]);
  const matches = await loudnesses(Array.from({ length: 12 }, (_, step) => ["match", step]));
  const specials = await loudnesses(await atFirstStep("SPECIALS"));
  const pairings = await loudnesses(await atFirstStep("PAIRINGS"));
  expect(Math.min(...specials) - Math.max(...matches)).toBeGreaterThan(2);
  expect(Math.min(...pairings) - Math.max(...specials)).toBeGreaterThan(2);
});

test("Home, Jungle, the ten regions and their bosses each have a tune of a minute, quieter than a match", async () => {
  const tunes = await names("TUNES");
  const isBosses = (tune) => /^(fight|fury)-/.test(tune);
  expect(tunes.filter((tune) => !isBosses(tune))).toEqual([..."0123456789", "home", "jungle"]);
  expect(tunes.filter(isBosses)).toHaveLength(20);
  const match = await measure("sound", "match", 0);
  const melodies = new Set();
  for (const tune of tunes) {
    const { seconds, loudness, barLengths, meter, chords, melody } = await measure("tune", tune);
    expect(seconds, tune).toBeGreaterThanOrEqual(60);
    expect(loudness, tune).toBeLessThan(match.loudness - 2);
    expect(loudness, tune).toBeGreaterThan(match.loudness - 10);
    expect(barLengths, tune).toEqual(Array(16).fill(meter));
    expect(chords, tune).toBe(16);
    melodies.add(melody);
  }
  // A furious boss has the same melody, driven harder.
  expect(melodies.size).toBe(tunes.length - 10);
});

test("the synthesiser frees all but the samples that it hands over", async () => {
  expect(await page.evaluate(() => studio.held())).toEqual({ sound: 1, phrase: 1 });
});

test("the longest cascade over the music does not clip, though it would without the limiter", async () => {
  expect((await measure("cascade", "bare")).peak).toBeGreaterThan(1);
  expect((await measure("cascade", "limited")).peak).toBeLessThan(1);
});
