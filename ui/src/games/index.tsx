import type { FunctionComponent } from "preact";
import type { Route, Section } from "../state/routes";

/** Draws any screen of a section. */
export type Screen<In extends Section> = FunctionComponent<{ route: Route<In> }>;

type GameSection = Exclude<Section, "home" | "games" | "pages">;

/** How to load each game, Friends and the zoo. */
export const GAMES: { [In in GameSection]: { load(): Promise<Screen<In>> } } = {
  friends: { load: async () => (await import("./friends")).Screen },
  journey: { load: async () => (await import("./journey")).Screen },
  trail: { load: async () => (await import("./trail")).Screen },
  modes: { load: async () => (await import("./modes")).Screen },
  jungle: {
    async load() {
      const [{ Screen }, { FlipDoor }] = await Promise.all([
        import("./jungle"),
        import("./flip/door"),
      ]);
      return ({ route }) => <Screen route={route} OtherDoor={FlipDoor} />;
    },
  },
  flip: { load: async () => (await import("./flip")).Screen },
  daily: { load: async () => (await import("./daily")).Screen },
  race: { load: async () => (await import("./race")).Screen },
  workshop: { load: async () => (await import("./workshop")).Screen },
  zoo: { load: async () => (await import("./zoo/screen")).ZooScreen },
};
