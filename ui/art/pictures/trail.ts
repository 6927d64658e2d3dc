import { cutOut, emoji, rimLit } from "../draw.ts";

/** What stands on a trail's map. */
export const TRAIL = {
  gift: cutOut(emoji("🎁"), 160),
  trade: cutOut(emoji("⚖️"), 128),
  picnic: cutOut(emoji("🧺"), 128),
  twist: cutOut(rimLit(emoji("🌀", { size: 92 })), 64),
};
