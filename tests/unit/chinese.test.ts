import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { zh } from "../../ui/src/i18n/zh/index.ts";
import { toTraditional } from "../../ui/traditional.ts";

const FOLDER = join(import.meta.dirname, "../../ui/src/i18n/zh");
const lines = readdirSync(FOLDER)
  .flatMap((name) => readFileSync(join(FOLDER, name), "utf8").split("\n"))
  .filter((line) => /\p{Script=Han}/u.test(line));

/** Names that Chinese writes in Latin letters too, and words that are to be typed. */
const LATIN_NAMES = /Wi-Fi|iPhone|Safari|Shift|Ctrl|Delete|Enter|UTF-8|MB|jumps both/g;

/** Every string in a catalogue. A function's are read from its source, without their placeholders. */
function stringsIn(entry) {
  if (typeof entry === "string") return [entry];
  if (typeof entry !== "function") return Object.values(entry).flatMap(stringsIn);
  let source = String(entry);
  const quoted = source.match(/"[^"]*\p{Script=Han}[^"]*"/gu) ?? [];
  while (/\{[^{}`]*\}/.test(source)) source = source.replace(/\$?\{[^{}`]*\}/g, "");
  return [...quoted, ...(source.match(/`[^`{}]*`/g) ?? [])];
}

test("no English word is left in the Chinese, of either kind", () => {
  const strings = stringsIn(zh).flatMap((text) => [text, toTraditional(text)]);
  expect(strings.filter((text) => /[a-z]{2}/i.test(text.replace(LATIN_NAMES, "")))).toEqual([]);
});

/** Characters with two common Traditional forms, so that only a word can tell which is meant. */
const AMBIGUOUS =
  "只游发干复制系松卷历钟表台布采冲尽划斗丑谷范准征志致获汇伙几据蒙签须余郁云扎折周注脏尝胡占凶托";

/**
 * Each word that holds one of those, or that is not converted character by character, as it was
 * read and found right. A word that stays the same is written once.
 */
const READ = Object.fromEntries(
  readFileSync(join(import.meta.dirname, "../cases/traditional-words.tsv"), "utf8")
    .split(/\r?\n/)
    .filter((line) => line && !line.startsWith("#"))
    .map((line) => line.split("\t"))
    .map(([simplified, traditional = simplified]) => [simplified, traditional]),
);

test("Traditional Chinese has no doubtful word but those in tests/cases/traditional-words.tsv", () => {
  const words = Object.keys(READ).sort((one, other) => other.length - one.length);
  const pieces = new RegExp(`${words.join("|")}|[\\p{Script=Han}“”]`, "gu");
  const asRead = (piece) =>
    READ[piece] ?? (AMBIGUOUS.includes(piece) ? `<${piece}?>` : toTraditional(piece));
  const doubtful = lines
    .map((line) => ({ converted: toTraditional(line), read: line.replace(pieces, asRead) }))
    .filter(({ converted, read }) => converted !== read);
  expect(doubtful).toEqual([]);
});
