import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { screenShown } from "../load-image";
import { type Frame, keepPainted, type Scene, type Squeeze } from "./scene";

const shown = signal<Scene | null>(null);
const isHeld = signal(false);

/** Lets a screen and its pictures show before the scene behind them is fetched and painted. */
export async function drawBeforeScene(drawScreen: () => void): Promise<void> {
  isHeld.value = true;
  drawScreen();
  await screenShown();
  isHeld.value = false;
}

/** Sets the scene behind a screen. It stays until another is set, so nothing flashes between. */
export function useScene(scene: Scene): void {
  useLayoutEffect(() => {
    if (shown.peek()?.place !== scene.place) shown.value = scene;
  }, [scene.place]);
}

/** `--point` and `--horizon` in scenery.css say the same to the style sheets. */
export function frameOfWindow(across: number, down: number, squeeze?: Squeeze): Frame {
  const point = Math.min(across / 390, down / 520);
  const [width, height] = [across / point, down / point];
  const frame = { width, height, horizon: height * (width > height ? 0.38 : 0.3) };
  return { ...frame, squeeze: squeeze?.(frame) ?? 1 };
}

/** The canvas behind every screen. It is painted once for a place, and not again for any frame. */
export function BackdropCanvas(): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const scene = isHeld.value ? null : shown.value;
  useLayoutEffect(() => {
    if (!scene || !canvas.current) return;
    const frameOf = (across: number, down: number) => frameOfWindow(across, down, scene.squeeze);
    return keepPainted(canvas.current, scene.layers, frameOf);
  }, [scene]);
  return (
    <div aria-hidden="true">
      <canvas ref={canvas} class="scene" data-place={shown.value?.place} />
    </div>
  );
}
