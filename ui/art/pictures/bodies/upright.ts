// The small animals that sit up on their hind feet, with their forepaws free.
import { both, disc, line, oval, path } from "../../toy.ts";
import { type Body, type Coat, limb, part, patch, toes } from "./fur.ts";

const PINK: Coat = ["#ff96ac", "#ffc8cc", "#ec5c94"];

function hamster(): Body {
  const honey: Coat = ["#ffb07c", "#ffd8a0", "#f07884"];
  const seed = path("M50 60Q58 69 56 76Q54 80 50 80Q46 80 44 76Q42 69 50 60z");
  return {
    face: "🐹",
    head: { x: 50, y: 35, size: 64 },
    shapes: [
      part(disc(79, 84, 4), PINK, "", 2),
      part(
        path("M32 48H68Q81 62 79 77Q77 93 50 93Q23 93 21 77Q19 62 32 48z"),
        honey,
        patch(50, 78, 17, 17, "#fff2e4") + patch(50, 60, 22, 6, "#d0586066"),
        6,
      ),
      part(both(oval(35, 91, 7.5, 3.4)), PINK, both(toes(33, "#d04c7c")), 2),
      part(
        seed,
        ["#5c4858", "#8c7884", "#3c2c44"],
        line("M48.5 66Q46.5 72 48 78M51.5 66Q53.5 72 52 78", "#e8dce4", 1),
        2,
      ),
      part(both(limb("M29 65Q32 73 40 72", 8)), honey, "", 2.5),
      part(both(disc(43, 71.5, 3.2)), PINK, "", 1.5),
    ].join(""),
  };
}

function rat(): Body {
  const grey: Coat = ["#cfc6dc", "#eceaee", "#9c80dc"];
  return {
    face: "🐭",
    head: { x: 44, y: 32, size: 66 },
    shapes: [
      part(limb("M62 88Q88 94 89 78Q89 70 84 64Q80 56 89 52", 3.4), PINK, "", 1.5),
      part(
        path("M36 50H52Q67 64 67 80Q67 93 44 93Q21 93 21 80Q21 64 36 50z"),
        grey,
        patch(44, 78, 12, 14, "#f8f0f8") + patch(44, 57, 14, 7, "#6c549c66"),
      ),
      part(both(oval(30, 91.2, 9, 3), 44), PINK, both(toes(26, "#d04c7c"), 44), 2),
      part(both(limb("M31 64Q29 73 37 73", 6), 44), grey, "", 2),
      part(both(disc(39.5, 72.5, 3), 44), PINK, "", 1.5),
    ].join(""),
  };
}

function rabbit(): Body {
  const white: Coat = ["#e6e2ea", "#fff", "#b098dc"];
  return {
    face: "🐰",
    head: { x: 48, y: 34, size: 68 },
    shapes: [
      part(disc(75, 81, 7) + disc(78, 85, 5) + disc(79, 78, 4), white, "", 3),
      part(
        path("M36 56H60Q72 70 71 82Q70 93 48 93Q26 93 25 82Q24 70 36 56z"),
        white,
        patch(48, 80, 10, 10, "#fff") + patch(48, 62, 18, 6, "#7c64ac77"),
      ),
      part(both(oval(32, 89.5, 12, 4.6), 48), white, both(toes(26, "#9880bc"), 48), 2.5),
      part(both(limb("M34 68Q35 77 43 76", 7), 48), white, "", 2.5),
    ].join(""),
  };
}

export const UPRIGHT = { hamster: hamster(), rat: rat(), rabbit: rabbit() };
