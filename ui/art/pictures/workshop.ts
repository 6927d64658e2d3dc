import { cutOut, emoji } from "../draw.ts";

const SQUARE = 'x="12" y="12" width="76" height="76" rx="16"';

/** The Workshop's door, and the brushes that paint nothing. */
export const WORKSHOP = {
  workshop: cutOut(emoji("🎨", { x: 46, size: 88 }) + emoji("🖌️", { x: 68, y: 58, size: 62 })),
  "brush-eraser": cutOut(emoji("🧽"), 96),
  "brush-thick-ice": cutOut(
    emoji("🧊", { x: 36, y: 37, size: 68 }) + emoji("🧊", { x: 63, y: 63, size: 68 }),
  ),
  "brush-hole": cutOut(
    `<rect ${SQUARE} fill="none" stroke="#8a4a0e" stroke-width="6" stroke-dasharray="14 9"/>${emoji("✂️", { size: 62 })}`,
    96,
  ),
  "brush-empty": cutOut(
    `<rect ${SQUARE} fill="#0b1538" stroke="#8fa4e8" stroke-width="5" stroke-dasharray="12 9"/>`,
    96,
  ),
};
