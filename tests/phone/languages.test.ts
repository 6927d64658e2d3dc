import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { expectText, phones } from "../support/phone-test.ts";

const start = phones();

test("a phone in Hong Kong gets Traditional Chinese, also in sentences and on Jungle's pieces", async () => {
  const phone = await start({
    locale: "zh-HK",
    prepare: (lab) => lab.playJungle({ moves: "g3g4" }),
  });
  await expectText(phone.page.locator("h1"), "百獸園");
  await expectText(phone.page.locator("main"), "第 1 關");
  expect(await phone.page.locator("html").getAttribute("lang")).toBe("zh-Hant");
  await phone.open("friend");
  expect(await phone.cell("b2").getAttribute("aria-label")).toContain("紅方貓");

  await phone.press("設定");
  await phone.page.getByRole("radio", { name: "简体中文" }).tap();
  await expectText(phone.page.locator("h1"), "设置");
  await phone.page.getByRole("radio", { name: "繁體中文" }).tap();
  await expectText(phone.page.locator("h1"), "設定");
});

test.each([
  ["en", "# Privacy policy"],
  ["zh", "## 隐私政策"],
  ["zh-Hant", "## 隱私權政策"],
])("About shows the whole privacy policy in %s", async (language, heading) => {
  const phone = await start({ settings: { language } });
  await phone.load("#settings/about");
  const policies = readFileSync(new URL("../../PRIVACY.md", import.meta.url), "utf8");
  const policy = policies.slice(policies.indexOf(heading)).split("\n#")[0];
  const shown = await phone.page
    .locator(".card", { has: phone.page.locator(".policy") })
    .innerText();
  expect(shown.replace(/\s/g, "")).toBe(policy.replace(/^- |^#+|\(docs.*?\)|[\s*[\]]/gm, ""));
});
