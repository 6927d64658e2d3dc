// A friend's link, from its arrival until the player has accepted it or gone elsewhere.
import { effect, signal } from "@preact/signals";
import { pinFragment, resumeAt, screen } from "./navigation";
import { family } from "./players";
import type { Route } from "./routes";

/** Each arrival is a new object, so that the same link is shown again. */
export const offeredLink = signal<{ text: string; isPasted: boolean } | null>(null);
/** Whether a link has been shown since the launch. */
export const hasShownLink = signal(false);

/** Back leads from a link, and from its game, to the Friends tab. */
export const LINK_ROUTES: Route[] = [{ screen: "friends" }, { screen: "link" }];

/** Shows what a link is, once it is known who is playing. The text may be a whole message. */
export function offerLink(text: string, isPasted = false): void {
  offeredLink.value = { text, isPasted };
  hasShownLink.value = true;
}

/** Call it once the first screen is chosen, which may be a link's already. */
export function followLinks(): void {
  const atLaunch = screen.peek() === "link" ? offeredLink.peek() : null;
  effect(() => {
    const offered = offeredLink.value;
    // While it waits, a reload or a chat's "Open in Browser" must find it in the address.
    pinFragment(offered?.text.match(/(?:^|#)(link\d.*)/i)?.[1] ?? null);
    if (offered && offered !== atLaunch && !family.peek().mustChoose) resumeAt(LINK_ROUTES);
  });
}
