import { expect, test } from "vitest";
import { plot } from "../../ui/src/games/jungle/ratings/plot.ts";

test("a history of any length lies within a grid of a few round numbers", () => {
  for (const results of [0, 1, 5, 2000]) {
    const values = Array.from({ length: results + 1 }, (_, at) => 400 + ((at * 233) % 3601));
    const { points, grid } = plot(values);
    expect(grid.length).toBeGreaterThan(2);
    expect(grid.length).toBeLessThan(8);
    expect(grid.filter((value) => value % 50 !== 0)).toEqual([]);
    const places = points.flatMap(({ x, y }) => [x, y]);
    expect(places.filter((place) => !(place >= 0 && place <= 100))).toEqual([]);
  }
});

test("a long history is thinned, but keeps its ends and its peak", () => {
  const values = Array.from({ length: 2001 }, (_, at) => (at === 1234 ? 1500 : 900));
  const places = plot(values, 100).points.map(({ after }) => after);
  expect(places.length).toBeLessThan(100);
  expect(places).toEqual(expect.arrayContaining([100, 1234, 2000]));
});
