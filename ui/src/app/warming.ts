// What Home will need, made ready while Rust reads the saves.
import { type PictureName, urlOf } from "../../art/names.ts";
import { formatNumber } from "../i18n";
import { loadImage } from "../kit/load-image";
import { site } from "../platform";

/** Those that Home shows to most players. It asks for the rest itself. */
// biome-ignore format: a short list
const PICTURES: PictureName[] = [
  "lion", "gate", "lilyPond", "tulip", "sunflower", "sun", "compass", "paws", "arcade", "house", "jungle",
];

function loadPictures(): void {
  for (const name of PICTURES) loadImage(urlOf(name)).catch(() => {});
}

export function warmHome(): void {
  // The core's worker can start only between two of the page's tasks.
  if (site) setTimeout(loadPictures);
  // The first use of `Intl` loads its data, which is slow. On the site that worker sees to it.
  else queueMicrotask(() => formatNumber(0));
}
