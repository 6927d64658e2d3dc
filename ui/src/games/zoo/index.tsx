import type { Habitat } from "../../protocol";
import type { Game } from "../game";
import { ZooCard } from "./home-card";
import { ZooScreen } from "./screen";

declare module "../../state/navigation" {
  interface ScreenNames {
    zoo: "zoo" | `zoo-${Habitat}`;
  }
}

export const zoo: Game = {
  name: "zoo",
  screens: {
    zoo: () => <ZooScreen opensAt="" />,
    "zoo-*": (habitat) => <ZooScreen opensAt={habitat} />,
  },
  HomeCard: ZooCard,
};
