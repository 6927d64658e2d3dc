import { emoji, picture } from "../draw.ts";

/** The faces of Flip Jungle's opponents, and of the players whom no other game has a picture of. */
export const FACES = {
  "face-chick": picture(emoji("🐣"), 208),
  "face-fox": picture(emoji("🦊"), 208),
  "face-koala": picture(emoji("🐨"), 208),
  "face-owl": picture(emoji("🦉"), 208),
  "face-panda": picture(emoji("🐼"), 208),
  "face-rabbit": picture(emoji("🐰"), 208),
  guest: picture(emoji("👋"), 96),
};
