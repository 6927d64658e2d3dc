// The way from any tab to each game's door, for every kind of test and for the benchmarks.

/** The doors of each tab, by their `data-game`. */
// biome-ignore format: a row for each tab
const DOORS = {
  home: ["journey", "daily", "trails"],
  games: ["map", "classic", "arcade", "endless", "records", "workshop"],
  jungle: ["computer", "friend", "ladder", "flip", "flipComputer", "flipFriend", "jungleInvite", "jungleLessons", "puzzles", "mistakes", "ratings", "studies"],
  zoo: [],
  friends: [],
};

/** The selector of a tab, or of a door. */
export function doorTo(name) {
  return name in DOORS ? `[data-tab="${name}"]` : `[data-game="${name}"]`;
}

/**
 * The selector of the tab that a door is on. It matches nothing while that tab is open, nor on a
 * screen with no tabs, such as a lobby. So it is tapped first if it is there.
 */
export function tabBefore(door) {
  const tab = Object.keys(DOORS).find((tab) => DOORS[tab].includes(door));
  return `[data-tab="${tab}"]:not([aria-current])`;
}
