// Fluent's crocodile is seen from above and curled up, so it could neither stand nor swim.
import { disc, line, oval, path } from "../../toy.ts";
import { type Coat, eye, far, limb, part, patch, toes } from "./fur.ts";

const GREEN: Coat = ["#48c486", "#8cf0a0", "#2c8c94"];
const RIDGE: Coat = ["#2c9c74", "#5cd08c", "#20706c"];
const TRUNK =
  "M3 66Q3 58 9 58Q13 58 14 61Q21 62 25 59Q26 48 34 48Q41 48 43 56Q58 54 70 60Q82 64 87 56Q90 50 90 42Q99 52 96 66Q92 84 70 86H42Q34 86 30 81H11Q5 81 5 75Q3 72 3 66z";
const PLATES = "M45 58l4-8l5 7l5-7l4 8l6-5l2 9l7-5l1 8l6-8l-1 14H45z";
const TEETH = "M9 72l2.5 4.5l2.5-4.2zM16 72.5l2.5 4.5l2.5-4.4zM23 72.5l2.7 4.3l2.3-4.7z";

export const CROCODILE = [
  part(path(PLATES) + limb(PLATES, 2), RIDGE, "", 2),
  part(disc(27, 54, 6) + limb("M40 82L37 90.5H33M66 82L63 90.5H60", 7), far(GREEN), "", 2),
  part(
    path(TRUNK),
    GREEN,
    path("M0 72Q28 74 36 70Q40 80 56 79Q84 80 99 62V90H0z", "#e4e878") +
      patch(60, 65, 14, 3, "#2c9c7455"),
    4,
  ),
  path(TEETH, "#fff") + line("M4.5 71.5Q26 74 33 70.5Q35.5 69 36 67", "#24605c", 1.4),
  oval(8.5, 62, 1.4, 1, "#24605c"),
  eye(33.3, 56),
  part(
    limb("M50 78L51 90H46M76 77L78 90H73", 8),
    GREEN,
    toes(46, "#24706c") + toes(73, "#24706c"),
    2.5,
  ),
].join("");
