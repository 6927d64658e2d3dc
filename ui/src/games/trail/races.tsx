// A week's trail as a challenge: both runs side by side, and the buttons that send the player's best.
import type { VNode } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import { useTune } from "../../audio/music";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Page } from "../../kit/components/header";
import { Section } from "../../kit/components/section";
import { useLoaded } from "../../kit/components/use-loaded";
import { useBackdrop } from "../../kit/scenery/backdrop";
import type { TrailRace } from "../../protocol";
import { today } from "../../state/clock";
import { goTo, goUp } from "../../state/navigation";
import { isLittleOne } from "../../state/overview";
import { quoteName } from "../../state/players";
import { TrailRuns } from "../shared/challenges/trail-runs";
import {
  describeRun,
  nameOfWeek,
  standingOf,
  termsOfTrail,
  titleOfTrailRace,
} from "../shared/challenges/trail-words";
import { loadFriendList } from "../shared/friend-list";
import { SendButton } from "../shared/sending/send-button";
import { useStartRun } from "./use-start-run";

/** Every race on a trail, or undefined until they have come, and a way to ask for them again. */
function useRaces(): [TrailRace[] | undefined, () => void] {
  const [askings, setAskings] = useState(0);
  const list = useLoaded(useCallback(() => loadFriendList(), [askings, today.value]));
  const races = list?.rows.flatMap(({ detail }) => (detail.kind === "trail" ? detail.race : []));
  return [races, () => setAskings(askings + 1)];
}

export function RaceScreen({ id }: { id: number }): VNode | null {
  useTune("home");
  useBackdrop("meadow");
  const [races, reload] = useRaces();
  const race = races?.find((one) => one.id === id);
  const isMissing = Boolean(races && !race);
  useEffect(() => void (isMissing && goUp()), [isMissing]);
  const [start, question] = useStartRun(goTo);
  if (!race) return null;

  const { week, stage, mine, inProgress } = race;
  const { trailRace: words, trails } = t();
  const answers = races?.filter((other) => other.week === week && other.friend) ?? [];
  const [standing, terms] = [standingOf(race), termsOfTrail(race)];
  const walk = mine ? trails.ending.again : trails.lobby.setOut;
  return (
    <Page title={titleOfTrailRace(race)}>
      <Section picture="compass" title={nameOfWeek(week)}>
        <TrailRuns races={stage === "sent" && answers.length > 0 ? answers : [race]} />
        {standing && <p class="ribbon">{standing}</p>}
        {terms && <p>{terms}</p>}
        <p class="aside">{words.ranking}</p>
        {stage !== "locked" && (
          <div class="friend-actions">
            <Button
              look={stage === "toPlay" ? "primary" : "plain"}
              pointed={isLittleOne.value}
              onPress={() => start({ kind: "weekTrail", week })}
            >
              {inProgress ? t().menu.resume : walk}
            </Button>
            <AnswerButton race={race} onSent={reload} />
          </div>
        )}
      </Section>
      {question}
    </Page>
  );
}

/** On a result card: the player's best run of a week, beside those that friends have sent. */
export function WeekRivals({ week }: { week: string }): VNode | null {
  const [all] = useRaces();
  const races = all?.filter((race) => race.week === week && race.friend) ?? [];
  return races.length > 0 ? <TrailRuns races={races} /> : null;
}

/** Sends the player's best run of a week: as an answer that is due, or else to whoever takes it up. */
export function SendWeekButton({ week }: { week: string }): VNode {
  const [races, reload] = useRaces();
  const due = races?.find((race) => race.week === week && race.stage === "toAnswer");
  if (due) return <AnswerButton race={due} onSent={reload} />;
  const words = t().race;
  return (
    <SendButton
      subject={{ kind: "weekTrail", week }}
      look="plain"
      title={words.challenge}
      message={words.dare(nameOfWeek(week))}
    >
      {words.challenge}
    </SendButton>
  );
}

function AnswerButton({ race, onSent }: { race: TrailRace; onSent(): void }): VNode | null {
  const { id, week, stage, friend, mine } = race;
  if (!mine) return null;
  const { race: words, trailRace } = t();
  const title = friend ? words.sendAnswerTo(quoteName(friend)) : words.challenge;
  const trail = nameOfWeek(week);
  return (
    <SendButton
      subject={{ kind: "trailRace", id }}
      look={stage === "toAnswer" ? "primary" : "plain"}
      title={title}
      message={friend ? trailRace.reply(trail, describeRun(mine)) : words.dare(trail)}
      atOnce={stage === "toAnswer"}
      onSent={onSent}
    >
      {stage === "toAnswer" ? title : trailRace.sendBest}
    </SendButton>
  );
}
