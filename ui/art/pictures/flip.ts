import { emoji, outlined, picture, placed, shaded, shadowed } from "../draw.ts";

/** Eight sides, since a round token is Red's and a square one Blue's. */
const octagon = (inset: number, drop = 0): string => {
  const [near, far, cut] = [inset, 100 - inset, 22 - inset / 3];
  const corners = [
    [near + cut, near],
    [far - cut, near],
    [far, near + cut],
    [far, far - cut],
    [far - cut, far],
    [near + cut, far],
    [near, far - cut],
    [near, near + cut],
  ];
  const points = corners.map(([x, y = 0]) => `${x},${y * 0.94 + drop}`);
  return `<polygon points="${points.join(" ")}" stroke-linejoin="round"/>`;
};

const PAW = `<path d="M50 47c9 0 12 7 16 11s1 12-6 11-6-2-10-2-3 1-10 2-10-7-6-11 7-11 16-11z"/>${[
  [29.5, 44, -25],
  [42, 31.5, -8],
  [58, 31.5, 8],
  [70.5, 44, 25],
]
  .map(
    ([x, y, turn]) => `<ellipse rx="5.8" ry="8" transform="translate(${x} ${y}) rotate(${turn})"/>`,
  )
  .join("")}`;

const BACK = `<g fill="#12300a" opacity=".3" stroke="#12300a" stroke-width="6">${octagon(7, 9)}</g>
<g fill="#8a4c08" stroke="#8a4c08" stroke-width="8">${octagon(7, 5.5)}${octagon(7)}</g>
<g stroke="#ffe9a0" stroke-width="4.5">${octagon(7)}</g>
<g stroke="#ffc93c" stroke-width="3">${shaded(octagon(7.5, 0.7), ["#ffdc5e", "#f5a01c"])}</g>
<g fill="none" stroke="#c9740e" stroke-width="1.6" opacity=".7">${octagon(14)}</g>
<g fill="#fff3c0" transform="translate(0 1.6)">${PAW}</g>${shaded(PAW, ["#8a4208", "#b86410"])}`;

const TURNED = outlined(
  `${shaded('<circle cx="50" cy="50" r="44"/>', ["#ff6468", "#cf1f3b"])}${emoji("🐯", { size: 74 })}`,
  "#8e1128",
  2,
);

export const FLIP = {
  "flip-back": picture(BACK, 256),
  flip: picture(
    placed(BACK, { x: 34, y: 40, size: 66, turn: -12 }) +
      shadowed(placed(TURNED, { x: 66, y: 62, size: 66, turn: 8 })),
  ),
};
