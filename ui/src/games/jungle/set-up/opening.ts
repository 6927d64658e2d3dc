// Opening the set-up screen, on the draft in its route or on one that was left unfinished.
import { t } from "../../../i18n";
import { failureOf } from "../../../state/backend";
import { showToast } from "../../../state/messages";
import { isReturning } from "../../../state/navigation";
import { currentPlayer } from "../../../state/players";
import { type Draft, judge } from "./draft";
import { Editor } from "./editor";
import { isSameDraft, optionsIn, positionIn, routeOf, type SetUpRoute } from "./route";

/** Each player's last set-up that was not finished, from its first draft to its last. */
const unfinished = new Map<number, Draft[]>();

export function keepUnfinished(drafts: Draft[]): void {
  unfinished.set(currentPlayer.peek().number, drafts);
}

/** The draft to show, and those that Undo goes back to. */
function resume(route: SetUpRoute): [SetUpRoute, Draft[]] {
  const drafts = unfinished.get(currentPlayer.peek().number) ?? [];
  const [first, last] = [drafts[0], drafts[drafts.length - 1]];
  if (!first || !last) return [route, []];
  if (isSameDraft(routeOf(last), route)) return [route, isReturning() ? drafts.slice(0, -1) : []];
  // Back must not cost a half-made set-up, so it waits for a return from the same position.
  if (isReturning() || !isSameDraft(routeOf(first), route)) return [route, []];
  showToast(t().setUp.resumed);
  return [routeOf(last), [first]];
}

export async function openEditor(route: SetUpRoute): Promise<Editor> {
  const [shown, earlier] = resume(route);
  const options = optionsIn(shown);
  const judged = await judge(options, positionIn(shown)).catch((error) => {
    if (failureOf(error).code !== "badPosition") throw error;
    showToast(t().setUp.unreadable);
    return judge(options);
  });
  return new Editor(judged, options, earlier, route.foot ?? "red");
}
