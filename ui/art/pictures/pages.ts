import { cutOut, emoji, rimLit } from "../draw.ts";

/** The small pictures of Records and Settings. */
export const PAGES = {
  games: cutOut(rimLit(emoji("🎮", { size: 92 })), 96),
  chain: cutOut(emoji("⚡"), 96),
  target: cutOut(emoji("🎯"), 96),
  calendar: cutOut(emoji("🗓️"), 96),
  redDisc: cutOut(emoji("🔴"), 96),
  blueSquare: cutOut(emoji("🟦"), 96),
  trumpet: cutOut(emoji("🎺"), 96),
  carousel: cutOut(emoji("🎠"), 96),
  palette: cutOut(emoji("🎨"), 96),
  box: cutOut(emoji("📦"), 96),
  scroll: cutOut(emoji("📜"), 96),
};
