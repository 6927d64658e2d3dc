import type { VNode } from "preact";
import { Messages, Notices } from "./components/messages";
import { JourneyMap } from "./journey/map";
import { LevelScreen } from "./journey/screen";
import { JungleRules } from "./jungle/rules-page";
import { JungleScreen } from "./jungle/screen";
import { Match3Screen } from "./match3/screen";
import { About } from "./screens/about";
import { Home } from "./screens/home";
import { Records } from "./screens/records";
import { Settings } from "./screens/settings";
import { direction, type FixedScreen, screen } from "./state/navigation";

const SCREENS: Record<FixedScreen, () => VNode> = {
  home: () => <Home />,
  classic: () => <Match3Screen mode="classic" />,
  arcade: () => <Match3Screen mode="arcade" />,
  endless: () => <Match3Screen mode="endless" />,
  journey: () => <JourneyMap />,
  jungle: () => <JungleScreen />,
  jungleRules: () => <JungleRules />,
  records: () => <Records />,
  settings: () => <Settings />,
  about: () => <About />,
};

export function App(): VNode {
  const name = screen.value;
  const [, level] = name.split("level-");
  return (
    <>
      <Notices />
      <main key={name} class={`screen ${direction.peek()}`} data-screen={name}>
        {level ? <LevelScreen level={Number(level)} /> : SCREENS[name as FixedScreen]()}
      </main>
      <Messages />
    </>
  );
}
