// The animals that sit on their haunches.
import { both, disc, line, oval, path } from "../../toy.ts";
import { type Body, type Coat, limb, part, patch, toes } from "./fur.ts";

function wolf(): Body {
  const grey: Coat = ["#9b999f", "#c4c3c5", "#6c6288"];
  const pale = "#d6cce8";
  const tail = "M66 92Q70 78 76 70Q82 62 83 50Q98 62 95 78Q92 94 72 94z";
  const ruff = "M28 48H56L55 62L51 60L49 70L45.5 67L42 77L38.5 67L35 70L33 60L29 62z";
  return {
    face: "🐺",
    head: { x: 42, y: 31, size: 62 },
    shapes: [
      part(path(tail), grey, path("M76 64L85 68L87 63L92 69L100 64V44H76z", pale), 4),
      part(path("M26 44H56Q74 60 76 80Q77 94 64 94H34Q22 70 26 44z"), grey),
      part(oval(64, 81, 12, 13) + limb("M68 90H57", 8), grey, toes(58, "#5c5470"), 4),
      part(
        path(
          "M24 44H60Q61 62 54 72L53 86Q56 87 56 91Q56 94 52 94H46Q43.5 94 43.5 91V76H40.5V91Q40.5 94 38 94H31Q27 94 27 91Q27 87 31 86L30 72Q23 62 24 44z",
        ),
        grey,
        path(ruff, pale) +
          path("M0 87H100V100H0z", pale) +
          patch(42, 52, 14, 8, "#54486c77") +
          toes(33.5, "#7c709c") +
          toes(50, "#7c709c"),
        3,
      ),
    ].join(""),
  };
}

function cat(): Body {
  const ginger: Coat = ["#ffb22e", "#ffd84e", "#fa7858"];
  const tabby = (outline: string): string => line(outline, "#ee7a1e", 3);
  return {
    face: "🐱",
    head: { x: 44, y: 32, size: 60 },
    shapes: [
      part(
        limb("M66 89Q88 91 86 72Q83 60 86 55Q89 51 92 54", 7),
        ginger,
        tabby("M77 84l4 10M82 78l10 3M80 69l10-1M80 59l10 2"),
        2,
      ),
      part(
        path("M32 50H56Q72 64 72 82Q72 94 60 94H30Q20 94 20 83Q20 66 32 50z"),
        ginger,
        tabby("M68 65l-7 3M73 73l-9 2M74 82h-9M20 73l6 2M18 82h7"),
      ),
      part(
        path(
          "M31 50H57Q59 66 55 76V86Q57 88 57 91Q57 94 53 94H48Q45 94 45 91V78H43V91Q43 94 40 94H35Q31 94 31 91Q31 88 33 86V76Q29 66 31 50z",
        ),
        ginger,
        patch(44, 63, 8, 12, "#fff0d0") +
          path("M0 87H100V100H0z", "#fff0d8") +
          patch(44, 54, 16, 6, "#d8584877") +
          toes(37, "#e08868") +
          toes(51, "#e08868"),
        3,
      ),
    ].join(""),
  };
}

function dog(): Body {
  const tan: Coat = ["#eeb886", "#ffdcae", "#cc8080"];
  const brown: Coat = ["#96634f", "#b88a70", "#6c3c48"];
  return {
    face: "🐶",
    head: { x: 44, y: 31, size: 60 },
    shapes: [
      part(path("M70 86Q84 80 84 60Q96 74 86 87Q80 93 70 93z"), brown, "", 3),
      part(
        path("M30 48H58Q75 62 76 80Q77 94 64 94H34Q24 72 30 48z"),
        tan,
        oval(71, 66, 11, 10, brown[0]),
      ),
      part(oval(65, 83, 11, 11) + limb("M70 90H60", 8), tan, toes(61, "#b06c64"), 3),
      part(
        path(
          "M27 48H61Q61 64 56 74V85Q58 87 58 90Q58 94 54 94H48Q45 94 45 91V78H42V91Q42 94 39 94H31Q27 94 27 90Q27 87 30 85V74Q26 64 27 48z",
        ),
        tan,
        patch(44, 66, 8, 10, "#ffe6cc") +
          line("M25 53Q44 66 63 53", "#2f8cf0", 5.5) +
          toes(34, "#b06c64") +
          toes(51.5, "#b06c64"),
        3,
      ),
      part(disc(44, 65, 3.8), ["#ffcc2e", "#fff3a0", "#e8881c"], "", 1.5),
    ].join(""),
  };
}

/** A stalk with narrow leaves at its top. */
function sprig(stalk: string, leaves: string, coat: Coat, marks = ""): string {
  return part(limb(stalk, 3.6), coat, marks, 1.5) + part(path(leaves), coat, "", 1.5);
}

function panda(): Body {
  const white: Coat = ["#e2d9ee", "#f8f4fa", "#a488dc"];
  const black: Coat = ["#4c4078", "#7468a8", "#34285c"];
  const sole =
    oval(25, 86, 4.4, 3.8, "#b4a0dc") +
    disc(20, 80.5, 1.6, "#b4a0dc") +
    disc(24.5, 78.6, 1.6, "#b4a0dc") +
    disc(29, 80, 1.6, "#b4a0dc");
  return {
    face: "🐼",
    head: { x: 52, y: 30, size: 60 },
    shapes: [
      part(
        path("M34 46H70Q82 62 80 78Q78 94 52 94Q26 94 24 78Q22 62 34 46z"),
        white,
        path("M20 40H84V60Q52 68 20 60z", black[0]),
        6,
      ),
      part(both(limb("M36 86L26 85", 16) + oval(25, 84, 9.5, 10), 52), black, both(sole, 52), 3),
      sprig(
        "M24 73L13 34",
        "M13 36Q2 32 3 19Q13 24 13 36zM13 35Q11 22 19 15Q22 28 13 35zM16 47Q6 50 2 41Q11 39 16 47z",
        ["#62c83c", "#b4f060", "#2c9048"],
        line("M13 45l6-2M16 55l6-2", "#2c8838", 1),
      ),
      part(limb("M34 56Q27 62 21 62", 12) + limb("M71 56Q79 68 65 72", 12), black, "", 3),
    ].join(""),
  };
}

function koala(): Body {
  const grey: Coat = ["#adaeb6", "#d6d8da", "#8472ac"];
  return {
    face: "🐨",
    head: { x: 48, y: 32, size: 64 },
    shapes: [
      part(
        path("M34 50H62Q74 64 73 79Q72 94 48 94Q24 94 23 79Q22 64 34 50z"),
        grey,
        patch(48, 76, 14, 15, "#f0eaf6") + patch(48, 57, 20, 6, "#54486c77"),
      ),
      part(
        both(oval(29, 85, 10, 9) + oval(23, 86, 6.5, 8), 48),
        grey,
        both(oval(22.5, 87, 3.6, 5, "#5c5078"), 48),
        3,
      ),
      sprig(
        "M52 78Q70 72 84 56",
        "M83 57Q81 45 90 38Q94 50 83 57zM82 58Q90 52 98 57Q91 65 82 58zM74 66Q84 65 88 74Q77 76 74 66z",
        ["#4cbc88", "#a0e8b0", "#2c8470"],
      ),
      part(
        limb("M30 62Q28 73 41 74", 9) + limb("M66 62Q70 70 61 74", 9),
        grey,
        line("M43 72.5h3M43 75.5h3M59 73l-3 1M60 76l-3 1", "#4c4260", 1.1),
        3,
      ),
    ].join(""),
  };
}

function frog(): Body {
  const green: Coat = ["#3cd698", "#74f8b0", "#28a0a0"];
  const spots =
    disc(17, 68, 2.6, "#22a884") + disc(22, 75, 1.9, "#22a884") + disc(15, 76, 1.5, "#22a884");
  const foot = (x: number): string => limb(`M${x} 89l-7 3M${x} 89l-1 3.5M${x} 89l5 3`, 3.6);
  return {
    face: "🐸",
    head: { x: 50, y: 41, size: 62 },
    shapes: [
      part(
        both(path("M36 90Q14 92 10 72Q8 59 19 60Q32 63 40 80z") + limb("M28 89H16", 5) + foot(14)),
        green,
        both(spots),
        4,
      ),
      part(
        oval(50, 73, 23, 19),
        green,
        oval(50, 74, 14, 18, "#ffd478") + patch(50, 66, 20, 6, "#c8607066"),
      ),
      part(both(limb("M32 68Q31 78 38 88", 6.5) + foot(39)), green, "", 2),
    ].join(""),
  };
}

export const SITTING = {
  wolf: wolf(),
  cat: cat(),
  dog: dog(),
  panda: panda(),
  koala: koala(),
  frog: frog(),
};
