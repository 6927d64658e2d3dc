import { cutOut, emoji, picture } from "../draw.ts";

export const FRIENDS = {
  letter: cutOut(emoji("💌"), 128),
  link: picture(emoji("🔗"), 96),
};
