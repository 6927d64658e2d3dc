// Home's place has a file of its own, so that the others need not load before it.
import { AVENUE, ground, hills, mist, peaks } from "./land";
import type { Scene } from "./scene";
import { clouds, sky } from "./sky";
import { bushes, ifWide, prop, row, strewn } from "./things";

export const GRASSLAND = [
  ground(0, "#a5e455", "#62c23c", "#3aa23c"),
  ground(0.3, "#86d748", "#49b33c", "#2f9638"),
  ground(0.74, "#58bb3e", "#2c9138"),
  strewn("tuft", "#2c8f3470", 34),
  strewn("daisy", "#ffffff", 15),
];

// biome-ignore format: a line for the sky, the distance, the land and what stands on it
export const HOME_SCENE: Scene = { place: "home", layers: [
  sky("#2590f5", "#74c8ff", "#dcf4ff"), clouds(), peaks(84, "#9cc8f0", "#3c60b01c", "#ffffff"), mist("#e4f4ffa0"),
  hills(30, "#7ccc78", "#a5df8a"), row("tree", 52, 40, 2), mist("#e2f7e050"),
  ...GRASSLAND, AVENUE, prop("wheel", 0.86, 0.07, 132), prop("tree", 0.05, 0.13, 130), ifWide(prop("hut", 0.2, 0.14, 96)), ifWide(prop("palm", 0.99, 0.24, 140)),
  bushes("#4cb83c", "#1c7a34"),
] };
