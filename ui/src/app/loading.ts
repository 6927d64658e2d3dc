// Fetches the script, style and words of each screen but Home when they are first needed.
import { effect } from "@preact/signals";
import { GAMES, type Screen } from "../games";
import { loadCatalogue } from "../i18n";
import { screen } from "../state/navigation";
import { type Route, type Section, sectionOf } from "../state/routes";
import { currentTab } from "../state/tabs";
import { Screen as Home } from "./home";

/** Home has been painted by now, and its opening animation is nearly over. */
const PREFETCH_DELAY_MS = 1500;
/** The gap between two sections, in which a touch is answered. */
const PREFETCH_GAP_MS = 150;

const LOADERS: { [In in Section]: { load(): Promise<Screen<In>> } } = {
  home: { load: async () => Home },
  games: { load: async () => (await import("./tabs/games-tab")).GamesTab },
  ...GAMES,
  pages: { load: async () => (await import("./pages")).Screen },
};

const loaded = new Map<Section, unknown>([["home", Home]]);
/** A failure is kept too. A browser may remember it, so only a reload is sure to try again. */
const loads = new Map<Section, Promise<unknown>>();
let styles: Promise<unknown> | undefined;

function loadSection(section: Section): Promise<unknown> {
  styles ??= import("./rest.css");
  const loading =
    loads.get(section) ??
    Promise.all([LOADERS[section].load(), styles, loadCatalogue()]).then(([component]) =>
      loaded.set(section, component),
    );
  loads.set(section, loading);
  return loading;
}

/** Null if all these screens can be drawn already. */
export function loadScreens(routes: Route[]): Promise<unknown> | null {
  const missing = routes.map(sectionOf).filter((section) => !loaded.has(section));
  return missing.length > 0 ? Promise.all(missing.map(loadSection)) : null;
}

/** The component for a route whose section has loaded. */
export function screenFor(route: Route): Screen<Section> {
  return loaded.get(sectionOf(route)) as Screen<Section>;
}

/**
 * Loads the sections one at a time, and only on a tab: in a game each would hold up a touch. A
 * failure is told only when the player asks for that screen.
 */
export function prefetchScreens(): void {
  let timer: number | undefined;
  function loadNextAfter(delay: number): void {
    clearTimeout(timer);
    if (!currentTab.value && screen.value !== "home") return;
    timer = window.setTimeout(() => {
      const next = (Object.keys(LOADERS) as Section[]).find((section) => !loaded.has(section));
      if (next)
        loadSection(next).then(
          () => loadNextAfter(PREFETCH_GAP_MS),
          () => {},
        );
    }, delay);
  }
  effect(() => loadNextAfter(PREFETCH_DELAY_MS));
}
