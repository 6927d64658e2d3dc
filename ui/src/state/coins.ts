// What the player has been told of their coins. Rust counts them.
import { computed, effect, signal } from "@preact/signals";
import { screen } from "./navigation";
import { overview } from "./overview";
import type { Route } from "./routes";

/** Coins that come here are from an import, another player or a game that was left, and no news. */
const BETWEEN_GAMES: Route["screen"][] = [
  "home",
  "zoo",
  "journey",
  "trails",
  "games",
  "jungle",
  "friends",
  "settings",
];

/** All that had been earned by the last result card, or else before the game. */
let told = 0;
/** The same at the last visit to the zoo. */
const visited = signal<number | null>(null);

/** A player who has looked and not built is left in peace until they have earned more. */
export const isBuildingNews = computed((): boolean => {
  const { affordable, earned } = overview.value.zoo;
  return affordable !== null && earned !== visited.value;
});

export function watchCoins(): void {
  told = overview.peek().zoo.earned;
  effect(() => {
    const { earned } = overview.value.zoo;
    if (BETWEEN_GAMES.includes(screen.value)) told = earned;
    if (screen.value === "zoo") visited.value = earned;
  });
}

/** The coins that no result card has shown yet. */
export function takeNewCoins(): number {
  const before = told;
  told = overview.peek().zoo.earned;
  return told - before;
}
