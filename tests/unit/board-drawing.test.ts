import { expect, test } from "vitest";
import { FlashLimit } from "../../ui/src/kit/board/flash-limit.ts";
import { outlinesOf } from "../../ui/src/kit/board/floor/outline.ts";

/** Each loop of a shape drawn with "#", as its counts of convex and concave corners. */
function loopsOf(shape) {
  const cells = shape
    .split("/")
    .flatMap((row, y) => [...row].flatMap((mark, x) => (mark === "#" ? [{ x, y }] : [])));
  return outlinesOf(cells).map((corners) =>
    [true, false].map((kind) => corners.filter(({ convex }) => convex === kind).length).join("+"),
  );
}

test.each([
  ["a rectangle has four corners, however many cells", "###/###", ["4+0"]],
  ["a notch turns inwards", ".#./###", ["6+2"]],
  ["a hole has a frame of its own", "###/#.#/###", ["4+0", "0+4"]],
  ["islands are framed apart", "#.#/#.#", ["4+0", "4+0"]],
  ["cells that touch at a corner share a frame", "#./.#", ["6+2"]],
])("%s", (_, shape, loops) => {
  expect(loopsOf(shape)).toEqual(loops);
});

test("however flashes are booked, no second holds more than three", () => {
  const limit = new FlashLimit();
  const shown = [];
  for (let now = 0; now < 6000; now += 130) {
    for (const delay of [900, 0, 1300, 70, 420]) {
      if (limit.allows(now + delay, now)) shown.push(now + delay);
    }
  }
  const inASecond = shown.map(
    (from) => shown.filter((at) => at >= from && at <= from + 1000).length,
  );
  expect(Math.max(...inASecond)).toBe(3);
});
