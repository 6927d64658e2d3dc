/** Dynamite is the one tile whose name cannot be counted. */
export const isDynamite = (tile: string): boolean => tile.toLowerCase() === "dynamite";

export const pluralOf = (noun: string): string => `${noun}${noun.endsWith("s") ? "es" : "s"}`;

export const withArticle = (noun: string): string =>
  `${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`;

/** "a, b and c". */
export const list = (parts: string[]): string => new Intl.ListFormat("en-GB").format(parts);
