import type { VNode } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Page } from "../../kit/components/header";
import { Picture } from "../../kit/components/icon";
import { useLoaded } from "../../kit/components/use-loaded";
import { unlessNoGame } from "../../state/backend";
import { RunningJob } from "../../state/jobs";
import { goTo } from "../../state/navigation";
import { LevelGame } from "./game";
import { Attempts, resumeOr } from "./screen";

/** The expedition's game, or null if its level has yet to be made. */
function open(number: number): Promise<LevelGame | null> {
  return unlessNoGame(LevelGame.from({ type: "expeditionOpen", number }));
}

export function ExpeditionScreen({ number }: { number: number }): VNode | null {
  const opened = useLoaded(
    useCallback(
      () =>
        resumeOr(
          "expedition",
          (view) => view.expedition?.number === number,
          () => open(number),
        ),
      [number],
    ),
  );
  const [made, setMade] = useState<LevelGame | null>(null);
  const game = opened ?? made;

  // Rust makes this level if it is missing, and otherwise the next while this one is played.
  useEffect(() => {
    if (opened === undefined) return;
    const job = new RunningJob({ type: "expedition", number: game ? number + 1 : number });
    if (!game) void job.result.then(async (result) => result && setMade(await open(number)));
    return () => job.stop();
  }, [opened, game, number]);

  if (game) return <Attempts first={game} again={{ type: "expeditionNew", number }} />;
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
export function ExpeditionButton({ number }: { number: number | null }): VNode | null {
  return number ? (
    <Button look="quiet" icon="play" onPress={() => goTo({ screen: "expedition", number })}>
      {t().expeditions.numbered(number)}
    </Button>
  ) : null;
}
