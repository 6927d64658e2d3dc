import { expect, test } from "vitest";
import { BADGE_ROOM, placeBadges } from "../../ui/src/games/shared/review/badges.ts";
import { deeds } from "../../ui/src/i18n/en/deeds.ts";

test("a timeline's badges never overlap or stray, however long the game and narrow the screen", () => {
  for (const width of [90, 150, 230, 600]) {
    for (const last of [1, 8, 30, 400]) {
      const wanted = Array.from(
        { length: last },
        (_, step) => (((step * 7) % last) / last) * width,
      );
      const places = placeBadges(wanted, width);
      expect(places[0]).toBe(wanted[0]);
      const shown = places.filter((place) => place !== null).sort((one, other) => one - other);
      const gaps = shown.slice(1).map((place, index) => place - shown[index]);
      expect(Math.min(...gaps)).toBeGreaterThan(BADGE_ROOM - 0.1);
      expect(shown.at(-1)).toBeLessThanOrEqual(width);
    }
  }
  expect(placeBadges([100, 107, 93, 101], 200)).toEqual([100, 120, 80, null]);
});

test("goals are counted in good English", () => {
  const things = (kind, count, name = "") => ({ kind, count, name });
  const missed = [
    { ...things("colour", 4, "Octopus"), instead: 0 },
    { ...things("crate", 1), instead: 0, isLast: true },
  ];
  expect(deeds.missed(missed)).toBe(
    "The gold move would have collected at least 4 octopuses and broken the last crate. Yours did neither.",
  );
  expect(deeds.endedShort([things("ice", 2), things("burst", 2), things("animal", 1)])).toBe(
    "You ended 2 ice, 2 bundles of dynamite and 1 hidden animal short.",
  );
  expect(deeds.shortBeforeExtraMoves([things("health", 3, "The Boar"), things("egg", 1)])).toBe(
    "The Boar had 3 health left, and you were 1 egg short before the extra moves.",
  );
});
