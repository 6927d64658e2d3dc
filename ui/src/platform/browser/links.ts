// Links between friends, which are the site's own address with a game in the fragment.
import { isLink } from "../fragment";
import { watchFollowedLinks } from "./back";

/** A query may say who sent the player here, which is not for their friends. */
export function linkAddress(): string {
  return location.origin + location.pathname.replace(/\/index\.html$/, "/");
}

export async function watchLinks(onLink: (text: string) => void): Promise<void> {
  if (isLink(location.hash)) onLink(location.href);
  watchFollowedLinks(onLink);
}
