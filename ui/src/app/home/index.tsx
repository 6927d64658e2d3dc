import type { VNode } from "preact";
import { Chooser } from "../players/chooser";
import { isChoosing } from "../players/play-as";
import { Home } from "./home";

export function Screen(): VNode {
  return isChoosing.value ? <Chooser /> : <Home />;
}
