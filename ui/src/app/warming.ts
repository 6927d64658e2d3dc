// What Home will need, made ready while Rust reads the saves.
import { type PictureName, urlOf } from "../../art/names.ts";
import { formatNumber } from "../i18n";
import { loadImage } from "../kit/load-image";
import { site } from "../platform";
import { loadParkLife } from "./home/park";

/** Those that Home shows to most players. It asks for the rest itself. */
const PICTURES: PictureName[] = ["lion", "sun", "compass", "paws", "arcade", "house", "jungle"];

function loadPictures(): void {
  for (const name of PICTURES) loadImage(urlOf(name)).catch(() => {});
}

export function warmHome(): void {
  // The core's worker can start only between two of the page's tasks.
  if (site) return void setTimeout(loadPictures);
  // The first use of `Intl` loads its data, which is slow. On the site that worker sees to it.
  queueMicrotask(() => formatNumber(0));
  // In the app this costs no download.
  void loadParkLife();
}
