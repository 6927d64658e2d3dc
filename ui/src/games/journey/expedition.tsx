import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { WaitingBadge } from "../../kit/components/waiting-badge";
import type { JourneySummary } from "../../protocol";
import { unlessNoGame } from "../../state/backend";
import { goTo, goUp } from "../../state/navigation";
import { isLittleOne } from "../../state/overview";
import { useStart } from "../shared/start";
import { Attempts, startLevel } from "./screen";

/** The expedition that an earlier release left half played. */
export function ExpeditionScreen({ number }: { number: number }): VNode | null {
  const spec = { kind: "expedition", number } as const;
  const { game } = useStart((ifExists) => unlessNoGame(startLevel(spec, ifExists)));
  useEffect(() => void (game === null && goUp()), [game]);
  return game ? <Attempts first={game} spec={spec} /> : null;
}

/** The way onto the trail, once it is open. */
export function ExpeditionButton({ summary }: { summary: JourneySummary }): VNode | null {
  const { expedition: number, finished, inProgress, offer } = summary;
  return number ? (
    <Button
      look="quiet"
      icon="play"
      pointed={isLittleOne.value && finished && !inProgress && !offer}
      onPress={() => goTo({ screen: "expedition", number })}
    >
      {t().expeditions.numbered(number)}
      <WaitingBadge>{t().menu.resume}</WaitingBadge>
    </Button>
  ) : null;
}
