import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Page } from "../../kit/components/header";
import { Picture } from "../../kit/components/icon";
import { WaitingBadge } from "../../kit/components/waiting-badge";
import type { IfExists, JourneySummary } from "../../protocol";
import { unlessNoGame } from "../../state/backend";
import { RunningJob } from "../../state/jobs";
import { goTo, goUp } from "../../state/navigation";
import { isLittleOne } from "../../state/overview";
import { gameInTheWay, useStart } from "../shared/start";
import type { LevelGame } from "./game";
import { Attempts, startLevel } from "./screen";

export function ExpeditionScreen({ number }: { number: number }): VNode | null {
  const spec = { kind: "expedition", number } as const;
  /** Null if its level has yet to be made. */
  const start = (ifExists: IfExists): Promise<LevelGame | null> =>
    unlessNoGame(startLevel(spec, ifExists));
  const { game: opened, inTheWay } = useStart(start);
  // Only an old address leads past a half-played expedition, and the map has the way to that one.
  useEffect(() => void (inTheWay && goUp()), [inTheWay]);
  const [made, setMade] = useState<LevelGame | null>(null);
  const game = opened ?? made;

  // Rust makes this level if it is missing, and otherwise the next while this one is played.
  useEffect(() => {
    if (opened === undefined) return;
    const job = new RunningJob({ type: "expedition", number: game ? number + 1 : number });
    if (!game)
      void job.result.then(
        (result) =>
          result && start("continue").then(setMade, (error) => gameInTheWay(error) && goUp()),
      );
    return () => job.stop();
  }, [opened, game, number]);

  if (game) return <Attempts first={game} spec={spec} />;
  return opened === null ? <WaitingForLevel number={number} /> : null;
}

function WaitingForLevel({ number }: { number: number }): VNode {
  const words = t().expeditions;
  return (
    <Page title={words.numbered(number)}>
      <section class="card reviewing">
        <Picture name="tent" />
        <p role="status">{words.scouting}</p>
      </section>
    </Page>
  );
}

/** The way onto the trail, once it is open. */
export function ExpeditionButton({ summary }: { summary: JourneySummary }): VNode | null {
  const { expedition: number, resumesExpedition, finished, inProgress, offer } = summary;
  return number ? (
    <Button
      look="quiet"
      icon="play"
      pointed={isLittleOne.value && finished && !inProgress && !offer}
      onPress={() => goTo({ screen: "expedition", number })}
    >
      {t().expeditions.numbered(number)}
      {resumesExpedition && <WaitingBadge>{t().menu.resume}</WaitingBadge>}
    </Button>
  ) : null;
}
