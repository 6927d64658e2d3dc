import type { PictureName } from "../../../art/names.ts";
import type { EyeLook } from "./eyes";

/** A head that moves on its body. It has a 100-unit square of its own, and the eyes are on that. */
export interface Head {
  picture: PictureName;
  /** Its centre and its size, on the body's square. */
  neck: readonly [x: number, y: number, size: number];
  /** How far down the mouth starts, and half its width. */
  mouth: readonly [y: number, radius: number];
}

/** What an `Actor` looks like. */
export interface Figure extends EyeLook {
  picture: PictureName;
  head?: Head;
}
