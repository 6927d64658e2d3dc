import { expect, test } from "vitest";
import { AppWindow } from "../support/window-app";
import { Desktop } from "../support/window-desktop";
import { openGame, stillness } from "../support/window-player";

test("the synthesiser's worker loads in the real web view, and sends a sound and a tune", async () => {
  const app = await AppWindow.launch(await Desktop.open());
  await app.page.execute(() => {
    const { copyToChannel } = AudioBuffer.prototype;
    window.rendered = [];
    AudioBuffer.prototype.copyToChannel = function (...args) {
      window.rendered.push(this.duration > 3 ? "phrase" : "sound");
      copyToChannel.apply(this, args);
    };
  });
  await openGame(app, "ladder");
  // A button's click may have been rendered before the watch began, but no animal's call was.
  await app.page.$(".ladder").waitForExist();
  await stillness(app);
  await app.page.execute(() => document.querySelector(".ladder input:not(:checked)").click());
  await expect
    .poll(() => app.page.execute(() => window.rendered))
    .toEqual(expect.arrayContaining(["phrase", "sound"]));
});
