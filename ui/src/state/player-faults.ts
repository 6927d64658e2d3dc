import { t } from "../i18n";
import type { ErrorCode, FamilyChange } from "../protocol";
import { failureOf } from "./backend";
import { overview } from "./overview";
import { changeFamily } from "./players";

/** The words for each refusal that concerns the players. */
export function playerFaults(): Partial<Record<ErrorCode, string>> {
  const words = t().playerForm;
  const { players, nameCharacters } = overview.value.limits;
  return {
    nameTooLong: words.nameTooLong(nameCharacters),
    tooManyPlayers: words.tooMany(players),
    savesOutOfReach: words.outOfReach,
  };
}

/** Gives the reason if the change is refused. */
export function tryChange(change: FamilyChange): Promise<string | undefined> {
  return changeFamily(change).then(
    () => undefined,
    (error) => playerFaults()[failureOf(error).code] ?? t().failed,
  );
}
