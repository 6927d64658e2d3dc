import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { ProgressMeter } from "../../kit/components/meter";
import type { Friend, Offer } from "../../protocol";
import { RunningJob } from "../../state/jobs";
import { quoteName } from "../../state/players";
import { TrailRuns } from "../shared/challenges/trail-runs";
import { nameOfWeek, standingOf, termsOfTrail } from "../shared/challenges/trail-words";
import { ArrivalCard } from "./arrival-card";
import { faultOf, type Reading, readLink } from "./read-link";

interface Props {
  sender: Friend;
  offer: Extract<Offer, { kind: "trail" }>;
  /** The link itself. */
  text: string;
  accept(): Promise<void>;
  /** Hears what the link is, once its run has been checked. */
  onChecked(reading: Reading): void;
}

/** A friend's run on a week's trail. It shows no result until Rust has replayed the run. */
export function TrailArrival({ sender, offer, text, accept, onChecked }: Props): VNode {
  const { week, news } = offer;
  const { race: titles, trailRace: words } = t();
  const name = quoteName(sender);
  const trail = <p class="challenge-board">{nameOfWeek(week)}</p>;
  if (news.kind !== "checked") {
    const isOwn = news.kind === "own";
    return (
      <ArrivalCard
        sender={sender}
        title={isOwn ? titles.yourChallenge : titles.theirChallenge(name)}
        accept={accept}
      >
        {trail}
        {isOwn ? <p role="status">{words.own}</p> : <Checking text={text} onChecked={onChecked} />}
      </ArrivalCard>
    );
  }

  // The sender is no friend until the link is accepted.
  const race = { ...news.race, friend: sender };
  const [standing, terms] = [standingOf(race), termsOfTrail(race)];
  const unwalked = race.stage === "locked" ? titles.keep : words.walk;
  return (
    <ArrivalCard
      sender={sender}
      title={(news.isAnswer ? titles.theirAnswer : titles.theirChallenge)(name)}
      action={standing ? words.compare : unwalked}
      accept={accept}
    >
      {trail}
      {news.isKnown && <p role="status">{words.known(name)}</p>}
      <TrailRuns races={[race]} />
      {standing && <p class="ribbon">{standing}</p>}
      {terms && <p>{terms}</p>}
    </ArrivalCard>
  );
}

function Checking({ text, onChecked }: Pick<Props, "text" | "onChecked">): VNode {
  const [done, setDone] = useState(0);
  useEffect(() => {
    const job = new RunningJob({ type: "checkLink", text }, { onProgress: setDone });
    void job.result.then(
      async (result) => result && onChecked(await readLink(text)),
      (error) => onChecked(faultOf(error)),
    );
    return () => job.stop();
  }, [text]);
  const { checking } = t().trailRace;
  return (
    <>
      <p role="status">{checking}</p>
      <ProgressMeter label={checking} done={done} />
    </>
  );
}
