import { expect, test } from "vitest";
import { Road } from "../../ui/src/games/journey/map/road.ts";

const roads = (isWide) =>
  Array.from({ length: 10 }, (_, region) => new Road(region, 15, region === 9, isWide));
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

test.each([false, true])(
  "the map's road is unbroken, and its levels lie on it (wide: %s)",
  (isWide) => {
    for (const road of roads(isWide)) {
      const { line, levels, region, height } = road;
      const [first, last] = [line[0], line.at(-1)];
      expect([first.x, last.x]).toEqual([0, 0]);
      if (region > 0) expect(first.y).toBeGreaterThan(height);
      if (!road.isLast) expect(last.y).toBeLessThan(0);
      expect(levels.filter((level) => road.passes(level, 0))).toHaveLength(15);
    }
  },
);

test("no level or marker crowds another, or leaves a small phone's 350 points", () => {
  for (const road of roads(false)) {
    road.levels.forEach((level, index) => {
      const offset = road.markerBeside(index);
      const marker = { x: level.x + offset.x, y: level.y + offset.y };
      expect(Math.abs(marker.x)).toBeLessThanOrEqual(140);
      for (const other of road.levels.filter((other) => other !== level)) {
        expect(distance(level, other)).toBeGreaterThan(80);
        expect(distance(marker, other)).toBeGreaterThan(68);
      }
    });
  }
});
