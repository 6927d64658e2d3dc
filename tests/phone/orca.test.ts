import { expect, test } from "vitest";
import { phones } from "../support/phone-test.ts";

const start = phones();
const WEBKIT_GTK = "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/605.1.15 (KHTML, like Gecko)";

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
