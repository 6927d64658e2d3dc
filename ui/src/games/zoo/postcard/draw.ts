// Draws a habitat as it stands at rest, with its name and the game's, and nothing of the player's.
import { type PictureName, urlOf } from "../../../../art/names.ts";
import { t } from "../../../i18n";
import { loadImage } from "../../../kit/load-image";
import { PLACES } from "../../../kit/scenery/places";
import { type Frame, imagesFor, paintLayers } from "../../../kit/scenery/scene";
import type { Habitat } from "../../../protocol";
import { castOf, piecesOf, type Stance } from "../life/cast";
import { lastSeen } from "../life/errands";
import type { Field } from "../life/field";
import { type Fixture, FOOT, fixtureOf } from "../life/fixtures";
import { PAVING, pathsOf } from "../life/paths";
import { stancesOf } from "../life/stances";
import { FOOTING } from "../life/water";
import { nameOfHabitat, residentsOf } from "../residents";

type Pen = CanvasRenderingContext2D;
type Images = Record<PictureName, HTMLImageElement>;

/** Three by four, which chat apps show whole. It has about as much ground as a phone. */
const FRAME: Frame = { width: 480, height: 640, horizon: 160 };
const DENSITY = 2.25;
const RIPPLE = "#ffffff70";

async function loadPictures(names: PictureName[]): Promise<Images> {
  const loads = [...new Set(names)].map(async (name) => [name, await loadImage(urlOf(name))]);
  return Object.fromEntries(await Promise.all(loads));
}

function shadow(pen: Pen, x: number, y: number, wide: number, colour = "#0a1c3a30"): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.ellipse(x, y, wide / 2, wide / 11, 0, 0, 2 * Math.PI);
  pen.fill();
}

function drawPaths(pen: Pen, paths: string): void {
  for (const { colour, drop } of PAVING) {
    pen.save();
    pen.translate(0, drop);
    pen.fillStyle = colour;
    pen.fill(new Path2D(paths));
    pen.restore();
  }
}

function drawThing(pen: Pen, images: Images, fixture: Fixture): void {
  const { picture, footing, look, x, y, size, wide } = fixture;
  if (footing) {
    const [left, top] = [x - footing.size / 2, y - footing.lift - footing.size / 2];
    pen.drawImage(images[footing.picture], left, top, footing.size, footing.size);
  } else if (fixture.isInWater) shadow(pen, x, y - size * 0.03, size, RIPPLE);
  else if (!look.isFlat) shadow(pen, x, y, wide);
  pen.drawImage(images[picture], x - size / 2, y - size * FOOT, size, size);
}

function drawPosed(pen: Pen, images: Images, stance: Stance): void {
  const { dweller, x, y, size, lift } = stance;
  pen.save();
  pen.translate(x, y - lift);
  pen.scale(stance.facesRight ? -1 : 1, 1);
  pen.rotate((-stance.lean * Math.PI) / 180);
  pen.scale(1, stance.crouch);
  pen.drawImage(images[dweller.picture], -size / 2, -size * FOOT, size, size);
  pen.restore();
}

function drawRipples(pen: Pen, images: Images, { x, y, size, draught }: Stance): void {
  pen.drawImage(images.ripples, x - size * 0.75, y - size * (draught + 0.3), size * 1.5, size / 2);
}

/** Faint under its waterline and whole above it, as habitat.css has it. */
function drawSunk(pen: Pen, images: Images, stance: Stance): void {
  const { x, size } = stance;
  const waterline = stance.y - stance.draught * size;
  pen.save();
  pen.globalAlpha = 0.28;
  drawPosed(pen, images, stance);
  pen.globalAlpha = 1;
  pen.beginPath();
  pen.arc(x, waterline - 2 * size, 2 * size, 0, 2 * Math.PI);
  pen.clip();
  drawPosed(pen, images, stance);
  pen.restore();
}

function drawAnimal(pen: Pen, images: Images, stance: Stance): void {
  const { dweller, at, x, size, lift, draught, footing } = stance;
  const y = stance.y - lift;
  const wide = size * FOOTING;
  if (footing) pen.drawImage(images[footing], x - wide / 2, y - wide / 2, wide, wide);
  if (draught > 0) drawSunk(pen, images, stance);
  else {
    if (dweller.gait !== "fly" && lift <= 0) shadow(pen, x, y, size * 0.8);
    drawPosed(pen, images, stance);
  }
  if (at?.purpose === "shelter")
    pen.drawImage(images.doze, x + size * 0.22, y - size, size * 0.42, size * 0.42);
}

function letter(pen: Pen, text: string, y: number, size: number, fill: string, edge: string): void {
  Object.assign(pen, {
    textAlign: "center",
    fillStyle: fill,
    strokeStyle: edge,
    lineWidth: size / 4.5,
  });
  pen.font = `700 ${size}px Fredoka, sans-serif`;
  pen.strokeText(text, FRAME.width / 2, y + size / 16);
  pen.strokeText(text, FRAME.width / 2, y);
  pen.fillText(text, FRAME.width / 2, y);
}

/** It fails if a thing's picture or an animal's cannot be loaded, since it would not be whole. */
export async function drawPostcard(habitat: Habitat): Promise<File> {
  const field: Field = { habitat, frame: FRAME, left: 0, right: FRAME.width };
  const fixtures = piecesOf(habitat).map((piece) => fixtureOf(field, piece));
  const cast = castOf(residentsOf(habitat).filter(({ freed }) => freed));
  const stances = stancesOf(field, cast, fixtures, lastSeen.get(habitat) ?? {});
  const [scenery, images] = await Promise.all([
    imagesFor(PLACES[habitat]),
    loadPictures([
      "doze",
      "ripples",
      ...stances.flatMap(({ footing }) => footing ?? []),
      ...cast.map(({ picture }) => picture),
      ...fixtures.flatMap(({ picture, footing }) =>
        footing ? [picture, footing.picture] : [picture],
      ),
    ]),
  ]);

  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: FRAME.width * DENSITY, height: FRAME.height * DENSITY });
  const pen = canvas.getContext("2d", { alpha: false, willReadFrequently: true }) as Pen;
  pen.scale(DENSITY, DENSITY);
  paintLayers(pen, PLACES[habitat], scenery, FRAME);
  drawPaths(pen, pathsOf(field, fixtures));
  for (const stance of stances) if (stance.draught > 0) drawRipples(pen, images, stance);
  for (const each of [...fixtures, ...stances].sort((one, other) => one.order - other.order)) {
    if ("dweller" in each) drawAnimal(pen, images, each);
    else drawThing(pen, images, each);
  }
  letter(pen, nameOfHabitat(habitat), 62, 38, "#fff", "#14306a");
  letter(pen, t().appName, FRAME.height - 28, 34, "#ffd83a", "#6b2d06");

  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, "image/png"));
  if (!png) throw new Error("The canvas gave no picture.");
  return new File([png], `menagerie-${habitat}.png`, { type: "image/png" });
}
