// Fluent Emoji as SVG. Unlike the bitmaps they can be drawn large, and cut apart by their layers.
import { createRequire } from "node:module";
import { DOMParser, type Element } from "@xmldom/xmldom";

const require = createRequire(import.meta.url);

/** The set is 100 MB, so it is read only when a picture is not yet on disk. */
function bodyOf(name: string): string {
  const body: string | undefined = require("@iconify-json/fluent-emoji/icons.json").icons[name]
    ?.body;
  if (!body) throw new Error(`There is no Fluent emoji named ${name}.`);
  return body;
}

function childrenOf(parent: Element): Element[] {
  return [...parent.children].filter((child) => child.tagName !== "defs");
}

/** An emoji's shapes from the back to the front, and the gradients and filters that they use. */
export function layersOf(name: string): { layers: string[]; definitions: string } {
  const parsed = new DOMParser().parseFromString(`<svg>${bodyOf(name)}</svg>`, "text/xml");
  let layers = childrenOf(parsed.documentElement as Element);
  while (layers.length === 1 && layers[0]?.tagName === "g") layers = childrenOf(layers[0]);
  return {
    layers: layers.map(String),
    definitions: [...parsed.getElementsByTagName("defs")].join(""),
  };
}

/** Which layers to draw, by their places from the back. With neither list, all are drawn. */
export interface Layers {
  only?: number[];
  without?: number[];
}

/** The places of the layers from `first` to `last`. */
export function run(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

const LINK = /<!--vector (\S+) (\S+)-->/g;

/** One of the emoji, or some of its layers, by its name in the set, such as `polar-bear`. */
export function vectorEmoji(name: string, layers: Layers = {}): string {
  return `<!--vector ${name} ${JSON.stringify(layers)}-->`;
}

/** Puts the shapes in place of each `vectorEmoji`. */
export function withVectorEmoji(shapes: string): string {
  const used = new Set<string>();
  const body = shapes.replace(LINK, (_, name: string, choice: string) => {
    const { only, without }: Layers = JSON.parse(choice);
    const { layers, definitions } = layersOf(name);
    const kept = layers.filter((_, at) => (only?.includes(at) ?? true) && !without?.includes(at));
    used.add(definitions);
    return `<g fill="none" transform="scale(${100 / 32})">${kept.join("")}</g>`;
  });
  return [...used].join("") + body;
}
