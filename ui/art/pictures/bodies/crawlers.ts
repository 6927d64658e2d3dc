// Fluent draws these from above, so in a scene they would stand on their tails.
import { disc, line, oval, path } from "../../toy.ts";
import { type Coat, eye, far, limb, part, patch, toes } from "./fur.ts";

function lobster(): string {
  const shell: Coat = ["#ee5a48", "#ff9c68", "#c02c58"];
  const claw = "M24 80Q20 93 9 90Q2 88 2 81L13 81L3 74Q7 67 15 68Q24 70 24 80z";
  const plates = "M62 54Q67 66 62 80M72 57Q76 69 69 82M81 64Q83 75 75 85";
  return [
    line("M29 54Q26 24 56 22M25 56Q12 34 28 18", "#d8403c", 1.8),
    part(limb("M42 76L38 84L39 91M52 76L50 84L52 91M60 76L60 84L63 91", 3), far(shell), "", 1),
    `<g transform="rotate(32 30 72)">${part(path(claw) + limb("M22 79L34 74", 6), far(shell), "", 2)}</g>`,
    part(
      path("M80 80Q94 74 98 84Q99 94 88 94Q78 94 76 88z"),
      shell,
      line("M84 85L96 84M83 88L92 93", "#b82c48", 1),
      2,
    ),
    part(
      path("M50 52Q82 50 89 74Q90 86 78 87Q72 80 50 80z"),
      shell,
      line(plates, "#b82c48", 1.3),
      4,
    ),
    part(
      path("M17 62Q26 47 44 48Q59 49 58 66Q58 82 42 81Q24 79 17 62z"),
      shell,
      patch(40, 80, 16, 4, "#ffc090"),
      4,
    ),
    part(limb("M46 78L44 85L46 92.5M55 78L55 85L58 92.5M64 79L66 86L70 92.5", 3.2), shell, "", 1),
    part(path(claw) + limb("M22 82Q32 88 37 77", 6.5), shell, "", 2.5),
    eye(32, 60),
    line("M23 68Q28 72.5 33 70.5", "#8c1c38", 1.3),
  ].join("");
}

function lizard(): string {
  const skin: Coat = ["#56d797", "#a0f8b0", "#2c9ca0"];
  const trunk =
    "M3 60Q4 47 20 46Q33 46 37 60Q46 65 60 65Q80 66 86 56Q90 47 83 43Q78 41 75 45Q74 35 85 36Q98 39 96 56Q93 82 62 85H44Q28 84 23 71Q4 71 3 60z";
  const spots = [42, 52, 62, 72].map((x) =>
    oval(x, 69 - Math.abs(x - 55) / 7, 2.8, 1.9, "#2ca884"),
  );
  return [
    part(limb("M36 80L29 90.5H24M62 80L58 90.5H53", 5.5), far(skin), "", 2),
    part(
      path(trunk),
      skin,
      path("M0 64Q22 68 28 66Q36 82 60 80Q80 79 92 70V90H0z", "#e4f090") + spots.join(""),
      4,
    ),
    part(
      limb("M42 77L45 84L41 91H35M69 76L75 82L72 91H66", 6),
      skin,
      toes(36, "#24806c") + toes(67, "#24806c"),
      2,
    ),
    eye(19, 55),
    line("M5 63Q16 67 24 63.5", "#24705c", 1.3),
  ].join("");
}

/** A dome on six legs. `marks` lie on the dome, and `feelers` are an outline. */
function bug(dome: Coat, body: Coat, marks: string, feelers: string): string {
  return [
    line(feelers, body[2], 2.4),
    part(limb("M36 78L29 85L28 91M54 80L50 86L50 91M72 80L72 86L74 91", 3.6), far(body), "", 1),
    part(limb("M43 78L38 86L38 92M61 80L61 86L63 92M78 78L84 85L86 92", 4), body, "", 1),
    part(disc(23, 67, 16), body, "", 3),
    part(path("M30 76Q28 34 62 33Q95 34 95 76Q95 82 88 82H37Q30 82 30 76z"), dome, marks, 6),
  ].join("");
}

function ladybird(): string {
  const black: Coat = ["#4f4057", "#84708c", "#302440"];
  const spots = [
    disc(47, 50, 7),
    disc(72, 45, 6.5),
    disc(62, 68, 8),
    disc(86, 66, 6),
    disc(39, 72, 5),
  ];
  return (
    bug(
      ["#ee2c50", "#ff7c78", "#b01858"],
      black,
      `<g fill="#403048">${spots.join("")}</g>`,
      "M18 54Q15 42 7 41M25 53Q26 40 19 34",
    ) +
    oval(18, 64, 4.4, 5.2, "#fff") +
    eye(17.4, 64) +
    line("M11 74Q16 78 22 75", "#e8d8ec", 1.3)
  );
}

function beetle(): string {
  const green: Coat = ["#75be88", "#b4f0a0", "#3c8478"];
  const marks =
    patch(66, 80, 32, 12, "#c8e060") +
    line("M46 36Q39 56 45 82", "#28605c", 1.8) +
    line("M55 47Q72 42 83 56M54 60Q72 56 86 68", "#e8f060", 3);
  return (
    bug(["#38b0a0", "#80f0c0", "#2c6c94"], green, marks, "M17 54Q16 40 5 38M24 53Q28 34 15 27") +
    eye(18, 64) +
    line("M11 74Q16 78 22 75", "#28605c", 1.3)
  );
}

export const CRAWLERS = { "🦞": lobster(), "🦎": lizard(), "🐞": ladybird(), "🪲": beetle() };
