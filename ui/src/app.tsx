import type { VNode } from "preact";
import { Messages, Notices } from "./components/messages";
import { CalendarScreen } from "./daily/calendar";
import { JourneyMap } from "./journey/map";
import { LevelPracticeScreen, LevelScreen } from "./journey/screen";
import { JungleLobby } from "./jungle/lobby";
import { PuzzleList } from "./jungle/puzzle-list";
import { PuzzleScreen } from "./jungle/puzzle-screen";
import { JungleRules } from "./jungle/rules-page";
import { JungleScreen } from "./jungle/screen";
import { Match3Screen } from "./match3/screen";
import type { JungleSlot } from "./protocol";
import { JungleReviewScreen } from "./review/jungle-review";
import { Match3ReviewScreen } from "./review/match3-review";
import { About } from "./screens/about";
import { Home } from "./screens/home";
import { Records } from "./screens/records";
import { Settings } from "./screens/settings";
import { direction, type FixedScreen, type Reviewed, screen } from "./state/navigation";

const SCREENS: Record<FixedScreen, () => VNode> = {
  home: () => <Home />,
  classic: () => <Match3Screen slot="classic" />,
  arcade: () => <Match3Screen slot="arcade" />,
  endless: () => <Match3Screen slot="endless" />,
  practice: () => <Match3Screen slot="practice" />,
  daily: () => <CalendarScreen />,
  journey: () => <JourneyMap />,
  journeyPractice: () => <LevelPracticeScreen />,
  jungle: () => <JungleLobby />,
  jungleRules: () => <JungleRules />,
  puzzles: () => <PuzzleList />,
  records: () => <Records />,
  settings: () => <Settings />,
  about: () => <About />,
};

/** The screens whose name goes on, after a hyphen, to say which one. */
const FAMILIES: Record<string, (which: string) => VNode> = {
  level: (level) => <LevelScreen level={Number(level)} />,
  day: (date) => <Match3Screen slot="daily" date={date} />,
  review: (game) => <Match3ReviewScreen of={game as Reviewed} />,
  jungle: (slot) => <JungleScreen slot={slot as JungleSlot} />,
  jungleReview: (slot) => <JungleReviewScreen slot={slot as JungleSlot} />,
  puzzle: (number) => <PuzzleScreen number={Number(number)} />,
};

export function App(): VNode {
  const name = screen.value;
  const [, family = "", which = ""] = name.match(/^(\w+)-(.+)$/) ?? [];
  return (
    <>
      <Notices />
      <main key={name} class={`screen ${direction.peek()}`} data-screen={name}>
        {FAMILIES[family]?.(which) ?? SCREENS[name as FixedScreen]()}
      </main>
      <Messages />
    </>
  );
}
