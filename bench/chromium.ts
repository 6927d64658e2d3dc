// The production bundle in phone-sized Chromium, watched through its own trace.
import { launchBrowser } from "../tests/support/browser.ts";
import { Phone } from "../tests/support/phone.ts";

/** The trace category that has a `DrawFrame` for each frame. */
export const FRAMES = "disabled-by-default-devtools.timeline.frame";

export async function withPhone(options, work) {
  const browser = await launchBrowser();
  try {
    const phone = await Phone.start(browser, {
      profile: "release",
      scalesEffects: true,
      ...options,
    });
    return await work(phone).finally(() => phone.close());
  } finally {
    await browser.close();
  }
}

export const slowDown = ({ devtools }) =>
  devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });

/** Opens a game with the music on, and then slows the page to the speed of a cheap phone. */
export function onSlowPhone({ game, prepare }, work) {
  return withPhone({ settings: { music: true }, prepare }, async (phone) => {
    await phone.open(game);
    if (game === "endless") await phone.press("Start");
    await phone.dialog.waitFor({ state: "detached" });
    await slowDown(phone);
    return work(phone);
  });
}

/** An empty page on the same slow phone, to show what the browser costs with none of the app. */
export function onBarePage(work) {
  return withPhone({}, async (phone) => {
    await phone.page.goto("about:blank");
    await slowDown(phone);
    return work(phone);
  });
}

/** The trace events of `work`, in order of time. Their times are in microseconds. */
export async function trace({ page }, categories, work) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories });
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  return traceEvents.sort((a, b) => a.ts - b.ts);
}

export const named = (events, name) => events.filter((event) => event.name === name);
