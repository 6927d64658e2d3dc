// The animals that stand on four legs, and turn their heads to the player.
import { disc, line, oval, path } from "../../toy.ts";
import { type Body, type Coat, far, limb, part, patch, toes } from "./fur.ts";

function lion(): Body {
  const gold: Coat = ["#ffa92c", "#ffd65e", "#ec7a45"];
  const mane: Coat = ["#85504a", "#b07c68", "#5c2c48"];
  const trunk =
    "M22 50H66Q83 50 83 67Q83 74 85 79V90Q85 94 81 94H71Q68 94 68 91Q68 87 73 86.5V83Q66 81 63 76Q50 80 37 78V90Q37 94 33 94H22Q18 94 18 90.5Q18 87 23 86Q20 70 22 50z";
  return {
    face: "🦁",
    head: { x: 34, y: 37, size: 64 },
    shapes: [
      part(limb("M78 58Q92 58 89 42Q87 36 88 32", 4.5), gold, "", 2),
      part(path("M90 18Q98 28 94 34Q91 38 86 36Q80 32 85 25Q88 22 90 18z"), mane, "", 3),
      part(limb("M44 72L46 89.5H43M64 72L60 89.5H57", 9), far(gold), "", 3),
      part(
        path(trunk),
        gold,
        patch(50, 80, 14, 6, "#ffd0b0") +
          patch(36, 58, 22, 12, "#c8603877") +
          toes(24, "#c8603c") +
          toes(74, "#c8603c"),
      ),
    ].join(""),
  };
}

function polarBear(): Body {
  const snow: Coat = ["#eeecf1", "#fff", "#b5a0dc"];
  const trunk =
    "M18 48Q30 34 50 36Q60 37 68 35Q92 33 92 60Q92 72 91 78V89Q91 94 86 94H73Q69 94 69 90.5Q69 86 74 85Q73 79 68 75Q54 80 41 76L40 89Q40 94 35 94H20Q16 94 16 90.5Q16 86 22 85Q17 68 18 48z";
  return {
    face: "🐻‍❄️",
    head: { x: 29, y: 42, size: 56 },
    shapes: [
      part(disc(91, 47, 5), snow, "", 2),
      part(limb("M46 70L49 88H46M68 68L63 88H60", 12), ["#c4b8dc", "#e4dff0", "#a08cd0"], "", 3),
      part(
        path(trunk),
        snow,
        patch(31, 55, 23, 15, "#9884c088") + toes(22, "#6c6080") + toes(75, "#6c6080"),
        6,
      ),
    ].join(""),
  };
}

function fox(): Body {
  const red: Coat = ["#ff822e", "#ffb04c", "#ec5548"];
  const socks = path("M0 83H100V100H0z", "#43303c");
  const brush = "M64 64Q64 52 70 44Q76 34 76 20Q98 32 96 52Q94 70 72 72z";
  const trunk =
    "M20 52H34Q44 58 60 56Q75 55 75 69Q75 75 77 80V91Q77 94 74 94H68Q65 94 66 91Q67 89 70 88.5V83Q62 80 60 75Q48 79 34 77L33 91Q33 94 30 94H24Q21 94 22 91Q23 89 26 88.5L25 76Q17 68 20 52z";
  return {
    face: "🦊",
    head: { x: 31, y: 35, size: 60 },
    shapes: [
      part(path(brush), red, path("M66 38L78 42L81 36L87 43L90 37L100 44V10H66z", "#ffe6d2"), 4),
      part(limb("M38 72L42 91H39.5M60 72L57 82L58 91H55.5", 6), far(red), socks, 2),
      part(
        path(trunk),
        red,
        path("M14 54H38Q38 68 27 76L14 72z", "#ffdcc4") + socks + patch(31, 56, 16, 8, "#c8484866"),
        4,
      ),
    ].join(""),
  };
}

function raccoon(): Body {
  const grey: Coat = ["#aeaab2", "#d6d4d6", "#7e6ea0"];
  const gloves = path("M0 85H100V100H0z", "#4a4356");
  const rings = line("M72 58L90 72M76 48L98 56M74 39L98 40M74 27L96 25", "#4a4356", 5.5);
  const trunk =
    "M20 58Q34 46 52 46Q78 46 78 70Q78 78 76 83V91Q76 94 73 94H64Q61 94 62 91Q63 89 67 88Q62 85 60 81Q48 84 35 81L34 91Q34 94 31 94H22Q19 94 20 91Q21 89 25 88Q19 74 20 58z";
  return {
    face: "🦝",
    head: { x: 31, y: 48, size: 60 },
    shapes: [
      part(path("M68 62Q76 54 77 42Q78 28 86 25Q97 30 96 46Q94 68 74 74z"), grey, rings, 4),
      part(limb("M40 76L43 90.5H40M58 76L55 90.5H52", 7), far(grey), gloves, 2),
      part(path(trunk), grey, gloves + patch(32, 64, 20, 14, "#54486c77")),
    ].join(""),
  };
}

function tiger(): Body {
  const orange: Coat = ["#ff7d2c", "#ffab50", "#e84a3c"];
  const ink = "#4a3656";
  const stripes = path(
    "M56 48h7l-3 19zM67 48h7l-5 17zM88 58v6l-14 1zM88 70v6l-13-2zM88 80v5l-10-2zM18 72v5l12-2zM18 80v4l11-2zM45 56h7l-3 15z",
    ink,
  );
  const trunk =
    "M20 50Q44 54 66 51Q83 50 83 67Q83 74 86 79V90Q86 94 82 94H72Q69 94 69 91Q69 87 74 86.5V83Q66 81 63 76Q50 81 37 78V90Q37 94 33 94H21Q17 94 17 90.5Q17 87 22 86Q18 70 20 50z";
  const paws = oval(24, 94, 14, 6, "#f0dcf0") + oval(76, 94, 12, 6, "#f0dcf0");
  return {
    face: "🐯",
    head: { x: 34, y: 37, size: 62 },
    shapes: [
      part(
        limb("M78 59Q93 58 91 42Q89 30 81 32", 6),
        orange,
        line("M85 52l7 7M86 46h10M85 39l9-4M80 28l1 8", ink, 3.4),
        2,
      ),
      part(limb("M44 72L47 89.5H44M64 72L61 89.5H58", 9), far(orange), "", 3),
      part(
        path(trunk),
        orange,
        patch(50, 81, 14, 6, "#f0dcf0") +
          stripes +
          paws +
          patch(34, 58, 20, 10, "#a8303866") +
          toes(23, "#a87898") +
          toes(75, "#a87898"),
      ),
    ].join(""),
  };
}

export const STANDING = {
  lion: lion(),
  polarBear: polarBear(),
  fox: fox(),
  raccoon: raccoon(),
  tiger: tiger(),
};
