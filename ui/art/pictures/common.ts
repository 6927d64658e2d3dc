import { cutOut, emoji, outlined, picture, shadowed } from "../draw.ts";

/** Pictures that more than one feature shows. */
export const COMMON = {
  lion: picture(emoji("🦁"), 256),
  hand: picture(shadowed(outlined(emoji("👆", { size: 94, y: 48 }), "#3a1c05"))),
  bump: picture(emoji("💥"), 64),
  child: picture(emoji("🧒")),
  loudspeaker: picture(outlined(emoji("🔊", { size: 92 }), "#50290d", 3), 96),
  trophy: picture(emoji("🏆"), 192),
  crown: picture(emoji("👑")),
  glow: picture(emoji("🌟")),
  star: picture(emoji("⭐"), 256),
  coin: cutOut(emoji("🪙"), 96),
  balloon: picture(emoji("🎈"), 256),
  handshake: picture(emoji("🤝")),
  puzzle: picture(emoji("🧩")),
  lens: picture(emoji("🔍")),
  sun: picture(emoji("🌞")),
  bronze: picture(emoji("🥉")),
  silver: picture(emoji("🥈")),
  gold: picture(emoji("🥇")),
};
