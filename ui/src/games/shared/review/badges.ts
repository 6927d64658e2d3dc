// Where the badges over a timeline stand, so that no two ever overlap.

/** The width that a badge needs, with a gap to the next, in pixels. */
export const BADGE_ROOM = 20;

/**
 * Gives the middle of each badge, in pixels, for badges that belong at `wanted`. They are served in
 * order. One whose place is taken steps aside, and is null if it would have to go far.
 */
export function placeBadges(wanted: number[], width: number): (number | null)[] {
  const taken: number[] = [];
  // A hair is allowed for rounding.
  const isFree = (at: number): boolean =>
    at >= 0 && at <= width && taken.every((other) => Math.abs(other - at) > BADGE_ROOM - 0.01);
  return wanted.map((home) => {
    const away = (at: number): number => Math.abs(at - home);
    const beside = taken.flatMap((other) => [other - BADGE_ROOM, other + BADGE_ROOM]);
    const places = [home, ...beside].filter((at) => isFree(at) && away(at) <= 1.5 * BADGE_ROOM);
    const [nearest] = places.sort((one, other) => away(one) - away(other));
    if (nearest !== undefined) taken.push(nearest);
    return nearest ?? null;
  });
}
