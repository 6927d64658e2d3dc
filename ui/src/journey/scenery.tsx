import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { REGIONS, type Region } from "../../art/regions.ts";

export function lookOf(region: number): Region {
  return REGIONS[region] ?? REGIONS[0];
}

/** One of a region's pictures, counting round and round; the first is its emblem. */
export function Scenery({ region, index = 0 }: { region: number; index?: number }): VNode {
  const { scenery } = lookOf(region);
  return (
    <img
      class="picture"
      src={`/art/scenery-${scenery[index % scenery.length]}.svg`}
      alt=""
      draggable={false}
      loading="lazy"
    />
  );
}

/** Colours the page's background for a region, while the calling component is shown. */
export function useRegionSky(region: number): void {
  useLayoutEffect(() => {
    const { glow, night } = lookOf(region);
    const { style } = document.documentElement;
    style.setProperty("--region-glow", glow);
    style.setProperty("--region-night", night);
    return () => {
      style.removeProperty("--region-glow");
      style.removeProperty("--region-night");
    };
  }, [region]);
}
