// What stands on a boss's stage, apart from the boss.
import {
  blurred,
  cutOut,
  type Drawing,
  emoji,
  outlined,
  picture,
  placed,
  shaded,
} from "../draw.ts";
import { line, oval, path, solid } from "../toy.ts";

const ROCK = outlined(
  solid(path("M3 19L7 9L16 6H84L93 9L97 19Q50 24 3 19z"), ["#4e3348", "#21142a"], 1) +
    line("M15 12L13 18M30 14L31 20M69 14L68 20M85 12L88 18", "#241838", 0.5) +
    solid(
      path("M7 8Q10 3 24 2.4Q50 .4 76 2.4Q90 3 93 8Q88 13 50 13.6Q12 13 7 8z"),
      ["#c99a7c", "#8a5f5c"],
      0.7,
    ) +
    blurred(oval(50, 8, 23, 2.8, "#1c0c3080"), 1),
  "#1c1030",
  0.5,
);

/** Tongues of flame, which stand behind a furious boss. */
const FLAMES =
  "M14 92Q2 70 9 48Q12 56 17 58Q12 38 22 22Q24 32 30 36Q32 18 42 12Q42 22 47 24Q49 12 57 6Q58 22 67 32Q73 26 74 18Q86 36 83 56Q88 52 90 44Q99 70 86 92z";
const GLOW =
  blurred(path(FLAMES, "#ff5a14"), 2.6) +
  blurred(shaded(path(FLAMES), ["#ffd23a", "#ff7a1a"]), 0.7) +
  blurred(placed(path(FLAMES, "#fff0a0"), { y: 58, size: 80 }), 2);

const ARROWS = path("M1 50L11 39V61zM99 50L89 39V61z", "#f0482c");

function badge(character: string): Drawing {
  return cutOut(outlined(emoji(character, { size: 88 }), "#fff", 4), 96);
}

export const BOSS_STAGE = {
  "boss-rock": cutOut(ROCK, 640, 23),
  "boss-glow": picture(GLOW, 160),
  "boss-arrows": cutOut(ARROWS, 128),
  "boss-heart": badge("❤️"),
  "boss-heart-broken": badge("💔"),
  shield: badge("🛡️"),
};
