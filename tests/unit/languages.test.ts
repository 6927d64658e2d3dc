import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { chooseLanguage, LANGUAGES } from "../../ui/src/i18n/languages.ts";
import { counted, formatNumber, locale, plural } from "../../ui/src/i18n/numbers.ts";
import { zh } from "../../ui/src/i18n/zh/index.ts";
import { toTraditional } from "../../ui/traditional.ts";

const shell = (path) => readFileSync(join(import.meta.dirname, "../../src-tauri", path), "utf8");

test.each([
  ["system", ["zh-TW"], "zh-Hant", "zh-TW"],
  ["system", ["zh-HK", "en"], "zh-Hant", "zh-HK"],
  ["system", ["zh-Hans-HK"], "zh-Hans", "zh-Hans-HK"],
  ["system", ["fr-FR", "zh", "en-GB"], "zh-Hans", "zh"],
  ["system", ["fr-FR"], "en", "en"],
  ["system", ["C", "en-GB@posix"], "en", "en-GB"],
  ["zh", ["zh-TW"], "zh-Hans", "zh-Hans"],
  ["zh-Hant", ["en-US"], "zh-Hant", "zh-Hant"],
  ["en", ["zh-CN", "en-GB"], "en", "en-GB"],
])("the setting %s on a system in %j is %s, written as in %s", (setting, system, tag, locale) => {
  expect(chooseLanguage(setting, system)).toMatchObject({ language: { tag }, locale });
});

test("numbers and plurals follow the locale", () => {
  locale.value = "pl";
  const forms = { one: "ruch", few: "ruchy", other: "ruchów" };
  expect([1, 3, 5].map((count) => plural(count, forms))).toEqual(["ruch", "ruchy", "ruchów"]);
  locale.value = "en-IN";
  expect(formatNumber(1234567)).toBe("12,34,567");
  locale.value = "en";
  expect([1, 1200].map((count) => counted(count, "move"))).toEqual(["1 move", "1,200 moves"]);
});

test("Traditional Chinese has OpenCC's phrases, and ours where those mislead", () => {
  expect(toTraditional("设置：导出“本局”，整行消除")).toBe("設定：匯出「本局」，整個橫排消除");
  expect(toTraditional("{count} 只动物")).toBe("{count} 隻動物");
});

test("the shells know each language, and the app's Traditional name", () => {
  for (const { tag } of Object.values(LANGUAGES))
    expect(shell("Info.ios.plist")).toContain(`<string>${tag}</string>`);
  for (const path of [
    "gen/android/app/src/main/res/values-b+zh+Hant/strings.xml",
    "gen/apple/menagerie_iOS/zh-Hant.lproj/InfoPlist.strings",
    "menagerie.desktop",
  ])
    expect(shell(path)).toContain(toTraditional(zh.appName));
});
