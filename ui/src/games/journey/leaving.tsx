// The ways to leave a level unwon: to skip it, or to give it up for another.
import type { VNode } from "preact";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { type Answers, Confirm } from "../../kit/components/dialog";
import { useLoaded } from "../../kit/components/use-loaded";
import type { JourneyMap, JourneyView } from "../../protocol";
import { ask } from "../../state/backend";
import { goUp } from "../../state/navigation";
import { openGame } from "../shared/start";

export async function skipLevel(level: number): Promise<JourneyMap> {
  return (await ask({ type: "change", change: { kind: "skipLevel", level } }, "journeyMap")).map;
}

export function SkipButton({ level }: { level: number }): VNode {
  return (
    <Button look="plain" onPress={() => skipLevel(level).then(goUp)}>
      {t().journey.skip}
    </Button>
  );
}

const openLevel = (): Promise<JourneyView> =>
  openGame({ kind: "journey", slot: "level" }, "journey");

/** Asks before a half-played level gives way to another. */
export function GiveUpQuestion({ level, ...answers }: { level: number } & Answers): VNode | null {
  const view = useLoaded(openLevel);
  if (!view) return null;
  const { leaveTitle, leaveWarning, leaveLoses } = t().journey;
  return (
    <Confirm
      title={leaveTitle(level)}
      warning={view.onRestart === "records" ? leaveLoses : leaveWarning}
      yes={t().leaving.giveUp}
      {...answers}
    />
  );
}
