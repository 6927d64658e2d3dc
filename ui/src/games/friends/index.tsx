import type { VNode } from "preact";
import type { Route } from "../../state/routes";
import { Arrival } from "./arrival";
import { FriendsTab } from "./tab";

export function Screen({ route }: { route: Route<"friends"> }): VNode {
  return route.screen === "link" ? <Arrival /> : <FriendsTab />;
}
