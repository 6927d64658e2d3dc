// How far apart colours look, with each kind of colour vision.

/** Machado, Oliveira and Fernandes (2009) at full severity, as rows that act on linear RGB. */
// biome-ignore format: a table
export const VISIONS = {
  normal: [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
  protanopia: [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
  deuteranopia: [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]],
  tritanopia: [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.3039]],
};

// biome-ignore format: a table
const TO_CONES = [[0.41222147, 0.53633254, 0.05144599], [0.2119035, 0.68069955, 0.10739696], [0.08830246, 0.28171884, 0.6299787]];
// biome-ignore format: a table
const TO_OKLAB = [[0.21045426, 0.79361779, -0.00407205], [1.9779985, -2.42859221, 0.45059371], [0.02590404, 0.78277177, -0.80867577]];

export type Colour = number[];

function times(matrix: number[][], [a, b, c]: Colour): Colour {
  return matrix.map(([x, y, z]) => x * a + y * b + z * c);
}

function linear(byte: number): number {
  const share = byte / 255;
  return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
}

/** The place in Oklab of an sRGB colour, as a vision sees it. */
export function seen(colour: Colour, vision: number[][]): Colour {
  const light = times(vision, colour.map(linear)).map((part) => Math.min(1, Math.max(0, part)));
  return times(TO_OKLAB, times(TO_CONES, light).map(Math.cbrt));
}

/** Black and white are 100 apart, and about 2 can just be noticed. */
export function apart(one: Colour, other: Colour): number {
  return 100 * Math.hypot(one[0] - other[0], one[1] - other[1], one[2] - other[2]);
}
