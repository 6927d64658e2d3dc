// Checks the style sheets against MDN's compatibility data. Vite and tsc see to the JavaScript.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { parse, walk } from "css-tree";
import { expect, test } from "vitest";
import { OLDEST_WEB_VIEWS } from "../../ui/targets.ts";

const { css: CSS } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const SOURCE = join(import.meta.dirname, "../../ui/src");
const OLDEST = { webview_android: OLDEST_WEB_VIEWS.chrome, webview_ios: OLDEST_WEB_VIEWS.ios };

/** Features that a web view may lack, with the app none the worse. */
const HARMLESS = [
  // It only saves memory.
  "@property",
  "syntax",
  "inherits",
  // It only saves time.
  "content-visibility",
  "content-visibility: auto",
  // For desktops alone.
  "cursor",
  "scrollbar-color",
  "forced-color-adjust",
  "(forced-colors)",
  // For Firefox. The old web views have ::-webkit-scrollbar.
  "scrollbar-width",
  // Turns off a menu that only iOS has.
  "-webkit-touch-callout",
  // Before iOS 16 a list bounces at its end, and state/stray-gestures.ts stops a pull's reload.
  "overscroll-behavior",
  // Hides the thumb of the review's slider, which works as well when it shows.
  ":-webkit-slider-thumb",
  // Only evens out the lines of a caption.
  "text-wrap",
  "text-wrap: balance",
  // The data dates it for flex boxes. A grid has always had it.
  "align-content: start",
];

/** The data's entries for the features that one node of a style sheet uses, by label. */
function featuresOf(node, { declaration, rule }) {
  const name = node.name?.toLowerCase?.();
  const property = CSS.properties[declaration?.property];
  switch (node.type) {
    case "Atrule":
      return { [`@${name}`]: CSS["at-rules"][name] };
    case "Feature":
      return { [`(${name})`]: CSS["at-rules"].media[name.replace(/^(min|max)-/, "")] };
    case "FeatureRange":
      return { "a range in a query": CSS["at-rules"].media.range_syntax };
    case "Rule":
    case "NestingSelector":
      return { nesting: rule && CSS.selectors.nesting };
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return { [`:${name}`]: CSS.selectors[name] };
    case "Declaration":
      return { [node.property]: CSS.properties[node.property] };
    case "Identifier":
      // `none` is as old as its property, whose own entry knows about prefixes.
      return name === "none" ? {} : { [`${declaration?.property}: ${name}`]: property?.[name] };
    case "Function":
      return { [`${name}()`]: property?.[name] ?? CSS.types[name] ?? typeWith(name)?.[name] };
    case "Dimension":
      return { [node.unit]: CSS.types.length[familyOf(node.unit)] };
    default:
      return {};
  }
}

function typeWith(functionName) {
  return Object.values(CSS.types).find((type) => functionName in type);
}

/** The data files the newer units in groups. */
function familyOf(unit) {
  if (unit.startsWith("cq")) return "container_query_length_units";
  const size = { dv: "dynamic", lv: "large", sv: "small" }[unit.slice(0, 2)];
  return size ? `viewport_percentage_units_${size}` : unit;
}

/** `hasPrefixed` tells whether the rule also declares the feature under a vendor's prefix. */
function lacks(webView, feature, hasPrefixed) {
  const reached = (version) =>
    /\d/.test(version) &&
    version.replace("≤", "").localeCompare(OLDEST[webView], "en", { numeric: true }) <= 0;
  return ![feature.__compat.support[webView]]
    .flat()
    .filter(({ flags, alternative_name }) => !flags && !alternative_name)
    .filter(({ prefix }) => !prefix || hasPrefixed(prefix))
    .some(
      ({ version_added, version_removed }) => reached(version_added) && !reached(version_removed),
    );
}

function tooNew(styleSheet) {
  const found = new Set();
  walk(parse(styleSheet, { parseCustomProperty: true }), function (node) {
    const hasPrefixed = (prefix) =>
      this.block?.children.some((sibling) => sibling.property === prefix + node.property);
    for (const [label, feature] of Object.entries(featuresOf(node, this))) {
      const missing = (webView) => feature?.__compat && lacks(webView, feature, hasPrefixed);
      if (Object.keys(OLDEST).some(missing)) found.add(label);
    }
  });
  return [...found];
}

const styleSheets = readdirSync(SOURCE, { recursive: true }).filter((file) =>
  file.endsWith(".css"),
);

test.each(styleSheets)("%s uses nothing that the oldest web views lack", (file) => {
  const found = tooNew(readFileSync(join(SOURCE, file), "utf8"));
  const harmless = (label) => [label, label.split(": ")[0]].some((name) => HARMLESS.includes(name));
  expect(found.filter((label) => !harmless(label))).toEqual([]);
});

test.each([
  ["a { translate: 1px }", "translate"],
  ["a { user-select: none }", "user-select"],
  ["a { overflow: clip }", "overflow: clip"],
  ["a { height: 100dvh }", "dvh"],
  ["a { --tint: color-mix(in srgb, red, blue) }", "color-mix()"],
  ["a:has(b) { top: 0 }", ":has"],
  ["a { & b { top: 0 } }", "nesting"],
  ["@layer base { a { top: 0 } }", "@layer"],
  ["@media (width > 1px) { a { top: 0 } }", "a range in a query"],
])("the check catches %s", (styleSheet, label) => {
  expect(tooNew(styleSheet)).toEqual([label]);
});

/** The declarations that measure by the window's height, which runs on under a browser's toolbars. */
function sizedByWindow(file) {
  const found = [];
  const sheet = parse(readFileSync(join(SOURCE, file), "utf8"), { parseCustomProperty: true });
  walk(sheet, function ({ type, unit }) {
    if (type === "Dimension" && /^[dls]?v(h|b|min|max)$/i.test(unit))
      found.push(`${basename(file)} ${this.declaration?.property}`);
  });
  return found;
}

test("heights are in --vh, and only the page itself is sized by the window", () => {
  expect(styleSheets.flatMap(sizedByWindow).sort()).toEqual(["base.css height", "tokens.css --vh"]);
});

test("no two animations share a name, since the later would take the other's place", () => {
  const names = styleSheets.flatMap(
    (file) => readFileSync(join(SOURCE, file), "utf8").match(/(?<=@keyframes )[\w-]+/g) ?? [],
  );
  expect(names).toContain("pop");
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});
