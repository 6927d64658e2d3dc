import { emoji, outlined, picture, rimLit, shadowed } from "../draw.ts";
import { JUNGLE_GROUND } from "./jungle-ground.ts";

/** An animal for a token. The white line keeps it apart from the red or blue behind it. */
function piece(character: string, size = 92, y = 49) {
  const animal = outlined(emoji(character, { size, y }), "#fff", 1.9);
  return picture(shadowed(animal, { blur: 1, drop: 1.8, colour: "#0008" }), 208);
}

export const JUNGLE = {
  rat: picture(emoji("🐭"), 208),
  cat: picture(emoji("🐱"), 208),
  dog: picture(emoji("🐶"), 208),
  wolf: picture(emoji("🐺"), 208),
  leopard: picture(emoji("🐆"), 208),
  tiger: picture(emoji("🐯"), 208),
  elephant: picture(emoji("🐘"), 208),
  parrot: picture(emoji("🦜"), 208),
  "piece-rat": piece("🐭"),
  "piece-cat": piece("🐱", 88),
  "piece-dog": piece("🐶", 88),
  "piece-wolf": piece("🐺", 88),
  "piece-leopard": piece("🐆", 98, 42),
  "piece-tiger": piece("🐯", 88),
  "piece-lion": piece("🦁", 88),
  "piece-elephant": piece("🐘", 94, 45),
  "jungle-lessons": picture(rimLit(emoji("🎓", { size: 92 })), 128),
  droplet: picture(outlined(emoji("💧", { size: 86 }), "#fff", 5), 64),
  "jungle-analysis": picture(emoji("🔬"), 128),
  "jungle-ratings": picture(emoji("📈"), 128),
  ...JUNGLE_GROUND,
};
