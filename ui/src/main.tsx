import "./app/first.css";
import { render } from "preact";
import { App } from "./app/app";
import { loadScreens, prefetchScreens } from "./app/loading";
import { firstRoutes } from "./app/players/play-as";
import { warmHome } from "./app/warming";
import { startAudio } from "./audio/start";
import { homeText } from "./i18n";
import { drawBeforeScene } from "./kit/scenery/canvas";
import { site, watchInsets, watchLinks } from "./platform";
import { applyAppearance } from "./state/appearance";
import { Refused } from "./state/backend";
import { startClock } from "./state/clock";
import { watchCoins } from "./state/coins";
import { catchDoubleTaps } from "./state/double-taps";
import { startLanguage } from "./state/language";
import { startLifecycle } from "./state/lifecycle";
import { followLinks, offerLink } from "./state/links";
import { keepTextLive } from "./state/live-text";
import { showToast } from "./state/messages";
import { startNavigation } from "./state/navigation";
import { isWebKitGtk, speakThroughFocus } from "./state/orca";
import { overview, updateOverview, updateOverviewEachDay } from "./state/overview";
import { parseRoutes } from "./state/routes";
import { watchSaving } from "./state/saving";
import { refusePullToReload } from "./state/stray-gestures";
import { applyUpdates } from "./state/updates";

/** Refusals that have words of their own, wherever a game was to begin. */
const LIMITS = ["tooManyGames", "tooManyLinkGames", "tooManyRaces"] as const;

async function start(): Promise<void> {
  watchInsets();
  const reading = updateOverview();
  const listening = watchLinks(offerLink);
  warmHome();
  await Promise.all([reading, listening]);
  startLanguage();
  applyAppearance();
  const fragment = location.hash.slice(1) || (overview.value.place ?? "");
  await startNavigation(firstRoutes(parseRoutes(fragment)), loadScreens);
  watchCoins();
  followLinks();
  keepTextLive();
  const draw = (): void => render(<App />, document.getElementById("app") as HTMLElement);
  // In a browser each of the scene's pictures is a request, which would hold up the buttons.
  if (site) void drawBeforeScene(draw);
  else draw();

  startLifecycle();
  watchSaving();
  if (site) applyUpdates(site);
  startClock();
  updateOverviewEachDay();
  catchDoubleTaps();
  refusePullToReload();
  if (isWebKitGtk()) speakThroughFocus();
  startAudio();
  prefetchScreens();
  addEventListener("unhandledrejection", ({ reason }) => {
    const code = reason instanceof Refused && reason.failure.code;
    showToast(homeText()[LIMITS.find((limit) => limit === code) ?? "failed"]);
  });
}

void start();
