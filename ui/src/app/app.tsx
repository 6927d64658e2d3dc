import type { VNode } from "preact";
import { Messages, Notices } from "../kit/components/messages";
import { BackdropCanvas } from "../kit/scenery/canvas";
import { direction, isLoading, visit } from "../state/navigation";
import { overlay } from "../state/overlay";
import { currentTab } from "../state/tabs";
import { LoadFailure } from "./load-failure";
import { screenFor } from "./loading";
import { isChoosing } from "./players/play-as";
import { SiteDialogs } from "./site-dialogs";
import { TabBar } from "./tabs/tab-bar";

export function App(): VNode {
  // A screen follows its own optional parameters, so only another visit redraws it from here.
  const route = visit.value.route.peek();
  const Screen = screenFor(route);
  return (
    <>
      <BackdropCanvas />
      {isChoosing.value && <div class="dusk" />}
      <Notices />

      <main
        key={visit.value}
        class={`screen ${direction.peek()}`}
        data-screen={route.screen}
        aria-busy={isLoading}
      >
        <Screen route={route} />
      </main>
      {currentTab.value && <TabBar current={currentTab.value} />}
      <Overlay />
      <SiteDialogs />
      <LoadFailure />
      <Messages />
    </>
  );
}

/** A component of its own, so that opening it does not redraw the screen. */
function Overlay(): VNode | null {
  return overlay.value;
}
