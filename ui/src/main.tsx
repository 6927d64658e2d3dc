import "./kit/styles/index.css";
import { render } from "preact";
import { App, isScreen } from "./app/app";
import { startMusic } from "./audio/music";
import { startAudio } from "./audio/output";
import { t } from "./i18n";
import { watchInsets } from "./platform";
import { applyAppearance } from "./state/appearance";
import { startClock } from "./state/clock";
import { catchDoubleTaps } from "./state/double-taps";
import { startLanguage } from "./state/language";
import { startLifecycle } from "./state/lifecycle";
import { showToast } from "./state/messages";
import { startNavigation } from "./state/navigation";
import { isWebKitGtk, speakThroughFocus } from "./state/orca";
import { overview, updateOverview } from "./state/overview";

async function start(): Promise<void> {
  watchInsets();
  await updateOverview();
  await startLanguage();
  applyAppearance();
  startNavigation(overview.value.place?.split("/").filter(isScreen) ?? []);
  render(<App />, document.getElementById("app") as HTMLElement);

  startLifecycle();
  startClock();
  catchDoubleTaps();
  if (isWebKitGtk()) speakThroughFocus();
  startAudio();
  startMusic();
  addEventListener("unhandledrejection", () => showToast(t().failed));
}

void start();
