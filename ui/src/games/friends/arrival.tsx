import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useTune } from "../../audio/music";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Page } from "../../kit/components/header";
import { Picture } from "../../kit/components/icon";
import { useLoaded } from "../../kit/components/use-loaded";
import { useBackdrop } from "../../kit/scenery/backdrop";
import type { Accepted, LinkPreview } from "../../protocol";
import { ask } from "../../state/backend";
import { clock } from "../../state/clock";
import { offeredLink } from "../../state/links";
import { goTo, goUp, replaceWith, screen } from "../../state/navigation";
import { playerOf, quoteName } from "../../state/players";
import type { Route } from "../../state/routes";
import { ArrivalCard } from "./arrival-card";
import { ChallengeArrival } from "./challenge-arrival";
import { JungleArrival } from "./jungle-arrival";
import { LevelArrival } from "./level-arrival";
import { OpenLinkSheet } from "./open-sheet";
import { type Reading, readLink } from "./read-link";
import { StudyArrival } from "./study-arrival";
import { TrailArrival } from "./trail-arrival";

/** Says what a link is. Nothing changes until the player accepts it. */
export function Arrival(): VNode {
  useTune("home");
  useBackdrop("meadow");
  const [text] = useState(offeredLink.peek()?.text);
  const [load] = useState(() => async () => (text === undefined ? undefined : readLink(text)));
  const [checked, setChecked] = useState<Reading>();
  const unchecked = useLoaded(load);
  const reading = checked ?? unchecked;
  useEffect(() => {
    // An address can name this screen and hold no link.
    if (text === undefined) goUp();
  }, []);
  useLayoutEffect(
    () => () => {
      // The link waits while the player is changed, and a second link takes its place by itself.
      if (screen.peek() !== "players" && screen.peek() !== "link") offeredLink.value = null;
    },
    [],
  );

  async function accept(): Promise<void> {
    const request = { type: "acceptLink", text: text ?? "", today: clock() } as const;
    replaceWith(routeOf((await ask(request, "accepted")).accepted));
  }

  return (
    <Page title={t().friends.arrival.title}>
      {reading?.preview && (
        <OfferCard preview={reading.preview} accept={accept} onChecked={setChecked} />
      )}
      {reading?.fault && <FaultCard cause={t().friends.faults[reading.fault]} />}
    </Page>
  );
}

interface OfferProps {
  preview: LinkPreview;
  accept(): Promise<void>;
  onChecked(reading: Reading): void;
}

function OfferCard({ preview, accept, onChecked }: OfferProps): VNode {
  const { offer, sender } = preview;
  const addressee = playerOf(preview.forPlayer);
  if (addressee) {
    const words = t().friends.arrival;
    const choose = async (): Promise<void> => goTo({ screen: "players" });
    return (
      <ArrivalCard
        sender={sender}
        title={words.isFor(quoteName(addressee))}
        action={words.changePlayer}
        accept={choose}
      >
        <p>{words.onlyTheirs(quoteName(sender))}</p>
      </ArrivalCard>
    );
  }
  switch (offer.kind) {
    case "jungle":
      return <JungleArrival sender={sender} offer={offer.offer} accept={accept} />;
    case "challenge":
      return <ChallengeArrival sender={sender} offer={offer} accept={accept} />;
    case "level":
      return <LevelArrival sender={sender} level={offer.level} accept={accept} />;
    case "study":
      return <StudyArrival preview={preview} offer={offer.offer} accept={accept} />;
    case "trail":
      return (
        <TrailArrival
          sender={sender}
          offer={offer}
          text={preview.fragment}
          accept={accept}
          onChecked={onChecked}
        />
      );
  }
}

function routeOf(accepted: Accepted): Route {
  switch (accepted.kind) {
    case "jungle":
      return { screen: "jungleLink", id: accepted.id };
    case "challenge":
      if (accepted.stage === "locked") return { screen: "friends" };
      return {
        screen: accepted.stage === "answerReceived" ? "raceReview" : "race",
        id: accepted.id,
      };
    case "level":
      return { screen: "built", id: accepted.id };
    case "study":
      return { screen: "analysis", id: accepted.id };
    case "trail":
      return { screen: "trailRace", id: accepted.id };
  }
}

function FaultCard({ cause }: { cause: string }): VNode {
  const [isPasting, setPasting] = useState(false);
  const words = t().friends;
  return (
    <section class="card arrival-card">
      <span class="medallion arrival-sender">
        <Picture name="link" />
      </span>
      <h2>{words.arrival.cannotOpen}</h2>
      <p role="alert">{cause}</p>
      <p class="aside">{words.arrival.nothingChanged}</p>
      <div class="button-row">
        <Button look="plain" onPress={() => setPasting(true)}>
          {words.arrival.pasteInstead}
        </Button>
      </div>
      {isPasting && <OpenLinkSheet onClose={() => setPasting(false)} />}
    </section>
  );
}
