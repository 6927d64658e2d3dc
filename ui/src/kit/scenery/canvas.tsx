import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { screenShown } from "../load-image";
import { type Frame, keepPainted, type Scene, type Squeeze } from "./scene";
import { usePainted } from "./use-painted";

/** The screen's scene comes last. Those before it lie under it until it has faded in. */
const scenes = signal<Scene[]>([]);
const isHeld = signal(false);

/** Lets a screen and its pictures show before the scene behind them is fetched and painted. */
export async function drawBeforeScene(drawScreen: () => void): Promise<void> {
  isHeld.value = true;
  drawScreen();
  await screenShown();
  isHeld.value = false;
}

/** Sets the scene behind a screen. It stays until another is set, so nothing flashes between. */
export function useScene(scene: Scene | null): void {
  useLayoutEffect(() => {
    if (!scene) return;
    const before = scenes.peek().slice(-2);
    // A copy has a canvas of its own, even if the same scene is still fading out.
    if (before[before.length - 1]?.place !== scene.place) scenes.value = [...before, { ...scene }];
  }, [scene?.place]);
}

/** `--point` and `--horizon` in scenery.css say the same to the style sheets. */
export function frameOfWindow(across: number, down: number, squeeze?: Squeeze): Frame {
  const point = Math.min(across / 390, down / 520);
  const [width, height] = [across / point, down / point];
  const frame = { width, height, horizon: height * (width > height ? 0.38 : 0.3) };
  return { ...frame, squeeze: squeeze?.(frame) ?? 1 };
}

/** What lies behind every screen. A place is painted once, and not again for any frame. */
export function BackdropCanvas(): VNode {
  const all = scenes.value;
  return (
    <div class="backdrops" aria-hidden="true">
      {all.map((scene, index) => (
        <SceneCanvas key={scene} scene={scene} isCurrent={index === all.length - 1} />
      ))}
    </div>
  );
}

function SceneCanvas({ scene, isCurrent }: { scene: Scene; isCurrent: boolean }): VNode {
  const frameOf = (across: number, down: number) => frameOfWindow(across, down, scene.squeeze);
  const isWanted = isCurrent && !isHeld.value;
  const canvas = usePainted(
    (element) => (isWanted ? keepPainted(element, scene.layers, frameOf) : undefined),
    [isWanted],
  );

  function dropCovered(): void {
    scenes.value = scenes.value.slice(Math.max(0, scenes.value.indexOf(scene)));
  }

  return (
    <canvas
      ref={canvas}
      class="scene"
      data-place={isCurrent ? scene.place : undefined}
      onAnimationEnd={dropCovered}
    />
  );
}
