import { batch, computed, effect, type Signal, signal } from "@preact/signals";
import { setBackHandler, setFragment } from "../platform";
import { ask } from "./backend";
import { isForInputMethod, keyName, watchInputMethods } from "./keys";
import { formatRoutes, type Route } from "./routes";
import { wasBoardSwipe } from "./stray-gestures";

/** One stay on a screen. It lasts while other screens lie over it. */
export interface Visit {
  /** Its optional parameters follow what the player chooses on the screen. */
  readonly route: Signal<Route>;
  /** Whether it has been on screen before: under another, or before a reload. */
  resumed: boolean;
  /** What the screen keeps for its return, such as the row that had the focus. */
  readonly bookmarks: Map<string, unknown>;
}

/** Fetches what some screens need. It answers null if they can be drawn at once. */
export type ScreenLoader = (routes: Route[]) => Promise<unknown> | null;

type Direction = "none" | "forward" | "back";

function visitTo(route: Route, resumed = false): Visit {
  return { route: signal(route), resumed, bookmarks: new Map() };
}

function routesOf(visits: Visit[]): Route[] {
  return visits.map(({ route }) => route.peek());
}

const HOME = visitTo({ screen: "home" });
/** The screens above Home, lowest first. */
const stack = signal<Visit[]>([]);
/** The stack that takes over once its screens have loaded. */
const pending = signal<Visit[] | null>(null);
/** How to close each open dialog, lowest first. */
const dialogs = signal<(() => void)[]>([]);
/** Answers true if it has something to show before the screen is left. */
let holdsBack: (() => boolean) | null = null;
let loadScreens: ScreenLoader;
let pinnedFragment: string | null = null;
let saveTimer: number | undefined;

export const visit = computed((): Visit => stack.value[stack.value.length - 1] ?? HOME);
export const screen = computed((): Route["screen"] => visit.value.route.value.screen);
/** How many screens lie over Home. */
export const depth = computed((): number => stack.value.length);
export const isLoading = computed((): boolean => pending.value !== null);
/** False only on Home, with no dialog over it and no screen on its way. */
export const canGoBack = computed(
  (): boolean => isLoading.value || stack.value.length + dialogs.value.length > 0,
);
/** The fragment of the place that could not be loaded, until the player has answered. */
export const failedLoad = signal<string | null>(null);
/** Which way the screen slides in. Nothing but that animation may depend on it. */
export const direction = signal<Direction>("none");

/** Whether the player is resuming this screen. A game then opens as it was left, even if over. */
export function isReturning(): boolean {
  return visit.peek().resumed;
}

/** The screen that Back leads to. */
export function screenBelow(): Route["screen"] {
  return (stack.value[stack.value.length - 2] ?? HOME).route.peek().screen;
}

export function currentFragment(): string {
  return formatRoutes(routesOf(stack.peek()));
}

/** Rust has a copy, since an Android web view that was killed starts again with no fragment. */
function savePlace(): void {
  clearTimeout(saveTimer);
  const place = currentFragment();
  setFragment(pinnedFragment ?? place);
  void ask({ type: "visit", place }, "done");
}

/** Keeps this text in the address, whatever the screen, until it is unpinned with null. */
export function pinFragment(fragment: string | null): void {
  if (fragment === pinnedFragment) return;
  pinnedFragment = fragment;
  setFragment(fragment ?? currentFragment());
}

/** The old screen stays until the new one can be drawn, so that no frame is blank. */
async function navigate(next: Visit[], way: Direction): Promise<void> {
  const loading = loadScreens(routesOf(next));
  pending.value = loading && next;
  if (loading) {
    const loaded = await loading.then(
      () => true,
      () => false,
    );
    if (pending.peek() !== next) return;
    pending.value = null;
    failedLoad.value = loaded ? null : formatRoutes(routesOf(next));
    if (!loaded) return;
  }
  batch(() => {
    visit.peek().resumed = true;
    direction.value = way;
    stack.value = next;
  });
  savePlace();
}

/** Goes to the last of these screens. Back comes down through the others. */
export function goTo(...routes: Route[]): void {
  if (routes.some((route) => route.screen === screen.value)) return;
  void navigate([...stack.value, ...routes.map((route) => visitTo(route))], "forward");
}

/** Goes on to a screen that takes the place of this one. It never lies over a copy of itself. */
export function replaceWith(route: Route): void {
  const below = stack.value.slice(0, -1);
  if (formatRoutes(routesOf(below.slice(-1))) === formatRoutes([route])) below.pop();
  void navigate([...below, visitTo(route)], "forward");
}

/** Makes this the only screen over Home, or goes to Home itself. */
export function startOverAt(route: Route, way: Direction): void {
  if (route.screen === screen.value) pending.value = null;
  else void navigate(route.screen === "home" ? [] : [visitTo(route)], way);
}

/** Opens these screens over Home, as they were left. */
export function resumeAt(routes: Route[]): void {
  void navigate(
    routes.map((route) => visitTo(route, true)),
    "forward",
  );
}

/** Leaves this screen, or else calls off the one that is loading. */
export function goUp(): void {
  if (pending.value) pending.value = null;
  else if (stack.value.length > 0 && !holdsBack?.())
    void navigate(stack.value.slice(0, -1), "back");
}

/** Comes down to a screen that lies under this one. */
export function goBackTo(name: Route["screen"]): void {
  const names = routesOf(stack.value).map((route) => route.screen);
  void navigate(stack.value.slice(0, names.lastIndexOf(name) + 1), "back");
}

/** Makes Back lead Home, for when the games on the screens below may have been replaced. */
export function forgetScreensBelow(): void {
  stack.value = stack.value.slice(-1);
  savePlace();
}

/** Safari allows 100 changes of address in 30 seconds, and a review's slider would make more. */
const SAVE_DELAY_MS = 350;

type Changeable = "step" | "month" | "habitat" | "theme" | "position" | "rules" | "foot";
type Param<Name, R = Route> = R extends unknown ? (Name extends keyof R ? R[Name] : never) : never;

/** An optional parameter of the screen's route, and a function that changes it in place. */
export function routeParam<Name extends Changeable>(
  name: Name,
): [Param<Name>, (value: Param<Name>) => void] {
  const { route } = visit.peek();
  function change(value: Param<Name>): void {
    route.value = { ...route.value, [name]: value };
    clearTimeout(saveTimer);
    saveTimer = window.setTimeout(savePlace, SAVE_DELAY_MS);
  }
  return [(route.value as Record<string, unknown>)[name] as Param<Name>, change];
}

/** Until the returned function is called, Back stays on the screen whenever `hold` answers true. */
export function holdBack(hold: () => boolean): () => void {
  holdsBack = hold;
  return () => {
    if (holdsBack === hold) holdsBack = null;
  };
}

/** Android's Back and the desktop's Escape. */
function goBack(): void {
  const closeDialog = dialogs.value[dialogs.value.length - 1];
  (closeDialog ?? goUp)();
}

function onSystemBack(): void {
  if (!wasBoardSwipe()) goBack();
}

/** Lets Back close a dialog, until the returned function is called. */
export function trackDialog(close: () => void): () => void {
  dialogs.value = [...dialogs.value, close];
  return () => {
    dialogs.value = dialogs.value.filter((other) => other !== close);
  };
}

/** Settles once the first screen can be drawn: the last of `routes`, or else Home. */
export async function startNavigation(routes: Route[], loader: ScreenLoader): Promise<void> {
  loadScreens = loader;
  const visits = routes.map((route) => visitTo(route, true));
  await navigate(visits, "none");

  effect(() => setBackHandler(canGoBack.value ? onSystemBack : null));
  watchInputMethods();
  addEventListener("keydown", (event) => {
    if (keyName(event) !== "Escape") return;
    // Also for an input method's Escape, or the browser would close the dialog by itself.
    event.preventDefault();
    if (!event.repeat && !isForInputMethod(event)) goBack();
  });
}
