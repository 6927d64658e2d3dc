import { expect, test } from "vitest";
import { WEBKIT_GTK } from "../support/browser.ts";
import { phones } from "../support/phone-test.ts";
import { makeStudy } from "../support/study.ts";

const start = phones();

test("in WebKitGTK the focus carries what Orca would not read: cells, moves and dialogs", async () => {
  const phone = await start({ userAgent: WEBKIT_GTK, hasTouch: false, isMobile: false });
  const { keyboard } = phone.page;
  const said = () =>
    phone.page.evaluate(() => document.querySelector('[role="button"]:focus')?.ariaLabel);
  await phone.page.getByRole("button", { name: "Games" }).press("Enter");
  await expect.poll(said).toBe("Games");
  await phone.page.getByRole("button", { name: "Classic" }).press("Enter");
  await expect.poll(said).toBe("Classic");

  await phone.settled();
  const { from, to } = phone.view.swaps.at(-1);
  await phone.cell(from).press("Enter");
  expect(await said()).toBe(await phone.cell(from).getAttribute("aria-label"));
  await phone.cell(to).press("Enter");
  await expect.poll(said).toContain("29 moves left");

  await keyboard.press("l");
  await expect.poll(said).toContain("Legal moves");
  await keyboard.press("Escape");
  await expect.poll(said).toContain("29 moves left");

  await keyboard.press("Shift+Tab");
  expect(await phone.page.locator(".board :focus").count()).toBe(0);
});

test("in WebKitGTK a button is put back for Orca to read its new name, and carries the news", async () => {
  const phone = await start({
    userAgent: WEBKIT_GTK,
    hasTouch: false,
    isMobile: false,
    async prepare(lab) {
      const { id } = await makeStudy(lab, ["a3a4 a7a6"]);
      await lab.ask({ type: "visit", place: `jungle/analysis:${id}` });
    },
  });
  const { page } = phone;
  await page.locator('.lines-card[data-settled="true"]').waitFor();
  // Orca learns a button's name and description only as it enters the page.
  await page.evaluate(() => {
    new MutationObserver((changes) => {
      const button = document.querySelector("button:focus");
      if (!changes.some(({ addedNodes }) => [...addedNodes].includes(button))) return;
      const news = document.getElementById(button.getAttribute("aria-describedby"));
      window.read = { name: button.ariaLabel ?? button.textContent, news: news?.textContent ?? "" };
    }).observe(document.body, { subtree: true, childList: true });
  });
  const read = () => page.evaluate(() => window.read);

  await page.keyboard.press("Tab");
  await page.getByRole("button", { name: "Previous move" }).press("Enter");
  await expect.poll(read).toEqual({
    name: "Previous move",
    news: expect.stringContaining("Move 1, Red elephant a3 to a4, Blue to move"),
  });
  await page.keyboard.press("Space");
  await expect.poll(async () => (await read()).news).toMatch(/^Start, Red to move. The chances/);

  await page.locator(".engine-line").first().focus();
  expect(await read()).toEqual({ name: expect.stringMatching(/^Red .* to win/), news: "" });
  expect(await page.locator("[aria-describedby]").count()).toBe(0);

  await page.getByRole("button", { name: "Moves", exact: true }).press("Enter");
  await page.getByRole("button", { name: "Copy", exact: true }).press("Enter");
  await expect.poll(async () => (await read()).name).toBe("Copied");
});
