import { t } from "../../../i18n";
import { failureOf } from "../../../state/backend";
import { showToast } from "../../../state/messages";

/** Says so if Friends has no room for another game of Jungle. Any other error is thrown on. */
export function sayIfFull(error: unknown): void {
  if (failureOf(error).code !== "tooManyGames") throw error;
  showToast(t().jungleLink.tooMany);
}
