import type { FunctionComponent } from "preact";
import type { Route, Section } from "../state/routes";
import { DailyCard } from "./daily/home-card";
import { FlipDoor, ResumeButton } from "./flip/doors";
import { JourneyCard, LevelPracticeButton } from "./journey/home-card";
import { JungleCard } from "./jungle/home-card";
import { ModeCards, ModePracticeButton } from "./modes/home-card";
import { ZooCard } from "./zoo/home-card";

/** Draws any screen of a section. */
export type Screen<In extends Section> = FunctionComponent<{ route: Route<In> }>;

interface Game<In extends Section> {
  /** A game that is reached from another's lobby has none. */
  HomeCard?: FunctionComponent;
  /** A small button under Home's cards, such as the way back to a practice game. */
  HomeAction?: FunctionComponent;
  load(): Promise<Screen<In>>;
}

/** Every game and the zoo, in Home's order. All that this file imports is loaded before Home. */
export const GAMES: { [In in Exclude<Section, "home" | "pages">]: Game<In> } = {
  journey: {
    HomeCard: JourneyCard,
    HomeAction: LevelPracticeButton,
    load: async () => (await import("./journey")).Screen,
  },
  modes: {
    HomeCard: ModeCards,
    HomeAction: ModePracticeButton,
    load: async () => (await import("./modes")).Screen,
  },
  jungle: {
    HomeCard: JungleCard,
    async load() {
      const { Screen } = await import("./jungle");
      return ({ route }) => <Screen route={route} doors={<FlipDoor />} />;
    },
  },
  flip: { HomeAction: ResumeButton, load: async () => (await import("./flip")).Screen },
  daily: { HomeCard: DailyCard, load: async () => (await import("./daily")).Screen },
  zoo: { HomeCard: ZooCard, load: async () => (await import("./zoo/screen")).ZooScreen },
};
