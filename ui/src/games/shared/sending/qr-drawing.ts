// The only file that imports the QR library, so that it is fetched with the first code shown.
import { toSvgPath } from "lean-qr/extras/svg";
import { generate } from "lean-qr/nano";

/** The blank modules that the standard asks for on each side. */
const QUIET_ZONE = 4;

export interface QrDrawing {
  viewBox: string;
  /** The outline of the dark modules. */
  path: string;
}

/** The smallest code that holds the text, since a screen has no dirt for redundancy to mend. */
export function drawQrCode(text: string): QrDrawing {
  const code = generate(text);
  const side = code.size + 2 * QUIET_ZONE;
  return { viewBox: `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`, path: toSvgPath(code) };
}
