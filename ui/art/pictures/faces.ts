import { emoji, picture } from "../draw.ts";

/** The players' faces that no game has a picture of. */
export const FACES = {
  "face-fox": picture(emoji("🦊"), 192),
  "face-koala": picture(emoji("🐨"), 192),
  "face-panda": picture(emoji("🐼"), 192),
  "face-rabbit": picture(emoji("🐰"), 192),
  guest: picture(emoji("👋"), 96),
};
