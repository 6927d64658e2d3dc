import { batch, computed } from "@preact/signals";
import type { PlayerNumber } from "../../protocol";
import { ask } from "../../state/backend";
import { hasSeenGrownUp } from "../../state/grown-up";
import { LINK_ROUTES, offeredLink } from "../../state/links";
import { resumeAt, screen } from "../../state/navigation";
import { showOverview } from "../../state/overview";
import { family } from "../../state/players";
import type { Route } from "../../state/routes";

/** Until a family has said who is playing, the chooser stands in for Home, so Back leaves the app. */
export const isChoosing = computed(
  (): boolean => screen.value === "players" || (screen.value === "home" && family.value.mustChoose),
);

let heldBack: { player: PlayerNumber; routes: Route[] } | null = null;

/** The screens to open at launch. They are the last player's, so they wait for the chooser. */
export function firstRoutes(routes: Route[]): Route[] {
  const { mustChoose, current } = family.peek();
  heldBack = mustChoose ? { player: current, routes } : null;
  return mustChoose ? [] : linkOr(routes);
}

/** A friend's link is for whoever is playing. */
function linkOr(routes: Route[]): Route[] {
  return offeredLink.peek() ? LINK_ROUTES : routes;
}

export async function playAs(player: PlayerNumber): Promise<void> {
  const routes = heldBack?.player === player ? heldBack.routes : [];
  heldBack = null;
  hasSeenGrownUp.value = false;
  const change = { kind: "switch", player } as const;
  const { overview } = await ask({ type: "changeFamily", change }, "overview");
  // Together, so that no frame shows one player's screen with another's games.
  batch(() => {
    showOverview(overview);
    resumeAt(linkOr(routes[0]?.screen === "players" ? [] : routes));
  });
}
