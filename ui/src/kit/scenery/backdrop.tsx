import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { PLACES, type PlaceName } from "./places";
import { type Frame, keepPainted } from "./scene";

const shown = signal<PlaceName | null>(null);

/** Sets the place behind a screen. It stays until another is set, so nothing flashes between. */
export function useBackdrop(place: PlaceName): void {
  useLayoutEffect(() => {
    shown.value = place;
  }, [place]);
}

export function Backdrop({ place }: { place: PlaceName }): null {
  useBackdrop(place);
  return null;
}

/** `--point` and `--horizon` in scenery.css say the same to the style sheets. */
function frameOfWindow(across: number, down: number): Frame {
  const point = Math.min(across / 390, down / 520);
  const [width, height] = [across / point, down / point];
  return { width, height, horizon: height * (width > height ? 0.38 : 0.3) };
}

/** The canvas behind every screen. It is painted once for a place, and not again for any frame. */
export function BackdropCanvas(): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const place = shown.value;
  useLayoutEffect(() => {
    if (place && canvas.current) return keepPainted(canvas.current, PLACES[place], frameOfWindow);
  }, [place]);
  return (
    <div aria-hidden="true">
      <canvas ref={canvas} class="scene" data-place={place} />
    </div>
  );
}
