// Follows the display that the page is on: how much of it shows, and how fine its pixels are.

/** Keeps `--vh` a hundredth of the page's height, which leaves out a browser's toolbars. */
export function measureHeight(): void {
  const page = document.documentElement;
  const measure = (): void =>
    page.style.setProperty("--vh", `${page.getBoundingClientRect().height / 100}px`);
  measure();
  new ResizeObserver(measure).observe(page);
}

/** Hears the page being zoomed or moved to another monitor, until the returned function is called. */
export function watchDensity(onChange: () => void): () => void {
  let query: MediaQueryList;

  function listen(): void {
    // Safari before 16 knows no `resolution`, and every browser knows this.
    query = matchMedia(`(-webkit-device-pixel-ratio: ${devicePixelRatio})`);
    query.addEventListener("change", follow, { once: true });
  }

  function follow(): void {
    listen();
    onChange();
  }

  listen();
  return () => query.removeEventListener("change", follow);
}

export const DARK_THEME = "(prefers-color-scheme: dark)";

/** Hears the system change between light and dark, until the returned function is called. */
export function watchTheme(onChange: () => void): () => void {
  const query = matchMedia(DARK_THEME);
  query.addEventListener("change", onChange);
  return () => query.removeEventListener("change", onChange);
}

/** Hears a change in the density, the window's size or the insets, until it is told to stop. */
export function watchDisplay(onChange: () => void): () => void {
  const observer = new ResizeObserver(onChange);
  // The insets are its padding.
  observer.observe(document.getElementById("app") as HTMLElement);
  const stopWatching = watchDensity(onChange);
  return () => {
    observer.disconnect();
    stopWatching();
  };
}
