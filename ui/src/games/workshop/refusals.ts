import { t } from "../../i18n";
import type { Failure, LevelFault } from "../../protocol";
import { failureOf } from "../../state/backend";
import { showToast } from "../../state/messages";
import { taskOf } from "../journey/goals";

/** Why a level is refused, in words. */
export function describeFault({ cause, target, line, missingKey }: LevelFault): string {
  const { faults, aboutGoal, file } = t().workshop;
  const goal = target ? [aboutGoal(taskOf(target))] : [];
  return t().sentences([
    faults[cause],
    ...goal,
    ...(line ? [file.line(line)] : []),
    ...(missingKey ? [file.add(missingKey)] : []),
  ]);
}

export function describeRefusal({ code, levelFault }: Failure): string {
  if (levelFault) return describeFault(levelFault);
  return code === "shelfFull" || code === "titleTooLong" ? t().workshop[code] : t().failed;
}

export function showRefusal(error: unknown): void {
  showToast(describeRefusal(failureOf(error)));
}
