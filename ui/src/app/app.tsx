import type { VNode } from "preact";
import type { Screens } from "../games/game";
import { GAMES } from "../games/index";
import { Messages, Notices } from "../kit/components/messages";
import { Backdrop, BackdropCanvas } from "../kit/scenery/backdrop";
import { direction, type ScreenName, screen, visit } from "../state/navigation";
import { About } from "./screens/about";
import { History } from "./screens/history";
import { Home } from "./screens/home";
import { Records } from "./screens/records";
import { Settings } from "./screens/settings";
import { SiteDialogs } from "./screens/site-dialogs";

const OWN_SCREENS: Screens = {
  home: () => <Home />,
  history: () => <History />,
  records: () => <Records />,
  settings: () => <Settings />,
  about: () => <About />,
};

const OWN = { screens: OWN_SCREENS, place: "home" } as const;

const SCREENS = new Map(
  [OWN, ...GAMES].flatMap(({ screens, place }) =>
    Object.entries(screens).map(([name, draw]) => [name, { draw, place }]),
  ),
);

function screenNamed(name: string): VNode | undefined {
  const [, family = "", which = ""] = name.match(/^(\w+)-(.+)$/) ?? [];
  const found = SCREENS.get(name) ?? SCREENS.get(`${family}-*`);
  return (
    found && (
      <>
        {found.place && <Backdrop place={found.place} />}
        {found.draw(which)}
      </>
    )
  );
}

export function isScreen(name: string): name is ScreenName {
  return screenNamed(name) !== undefined;
}

export function App(): VNode {
  const name = screen.value;
  return (
    <>
      <BackdropCanvas />
      <Notices />
      <main key={visit.value} class={`screen ${direction.peek()}`} data-screen={name}>
        {screenNamed(name)}
      </main>
      <SiteDialogs />
      <Messages />
    </>
  );
}
