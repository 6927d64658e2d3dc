/** A review's screen has no portrait. */
export function portraitOfBoss(): HTMLElement | null {
  return document.querySelector(".boss-heart");
}
