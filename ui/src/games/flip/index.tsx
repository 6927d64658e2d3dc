import "./flip.css";
import type { FlipSlot } from "../../protocol";
import type { Game } from "../game";
import { ResumeButton } from "./doors";
import { FlipLobby } from "./lobby";
import { PastFlipScreen } from "./past";
import { FlipRecords } from "./records";
import { FlipScreen } from "./screen";
import { describe, totals } from "./summary";

export { FlipDoor } from "./doors";

declare module "../../state/navigation" {
  interface ScreenNames {
    flip: "flip" | `flip-${FlipSlot}` | `flipPast-${number}`;
  }
}

export const flip: Game = {
  name: "flip",
  place: "jungle",
  screens: {
    flip: () => <FlipLobby />,
    "flip-*": (slot) => <FlipScreen slot={slot as FlipSlot} />,
    "flipPast-*": (id) => <PastFlipScreen id={Number(id)} />,
  },
  HomeAction: ResumeButton,
  RecordsPanel: FlipRecords,
  describe,
  totals,
};
