import type { Plugin } from "vite";
import { emoji, sticker, svg } from "./emoji.ts";
import { journeyPictures } from "./journey.ts";
import { EMOJI } from "./names.ts";
import { REGIONS } from "./regions.ts";
import { sceneryPictures } from "./scenery.ts";
import { tilePictures } from "./tiles.ts";

/** Draws the app's pictures and serves each at /art/NAME.svg, so no unused emoji is bundled. */
export function art(): Plugin {
  const pictures: [string, string][] = [
    ...Object.entries(EMOJI).map(([name, icon]): [string, string] => [name, svg(emoji(icon))]),
    ...tilePictures(),
    ...sceneryPictures(),
    ...journeyPictures(),
    ...REGIONS.flatMap(({ scenery }) => scenery).map((icon): [string, string] => [
      `scenery-${icon}`,
      svg(`<g transform="translate(1.6 1.6) scale(.9)">${sticker(icon, "#fff6e0")}</g>`),
    ]),
  ];
  const files = new Map(pictures.map(([name, source]) => [`/art/${name}.svg`, source]));
  return {
    name: "menagerie-art",
    config: () => ({ build: { rolldownOptions: { external: [...files.keys()] } } }),
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        const source = files.get(request.url ?? "");
        if (source === undefined) return next();
        response.setHeader("Content-Type", "image/svg+xml").end(source);
      });
    },
    generateBundle() {
      for (const [path, source] of files) {
        this.emitFile({ type: "asset", fileName: path.slice(1), source });
      }
    },
  };
}
