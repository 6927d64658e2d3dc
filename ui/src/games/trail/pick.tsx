import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { feedback } from "../../audio/feedback";
import { formatNumber, t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Dialog } from "../../kit/components/dialog";
import { Choice } from "../../kit/components/fields";
import { Hand } from "../../kit/components/hand";
import { Picture } from "../../kit/components/icon";
import { ReadAloud } from "../../kit/components/read-aloud";
import type { TeammateCard, TrailGift, TrailOffer, TrailPlace, TrailView } from "../../protocol";
import { goUp } from "../../state/navigation";
import { isLittleOne } from "../../state/overview";
import { TeammateBadge } from "../journey/team/badge";
import { chargeSentence, powerSentence, teammateLabel } from "../journey/team/words";
import { call } from "../zoo/residents";
import { Chance, TeamBadges } from "./parts";
import { PowerNote, spokenPower } from "./power-note";
import { nameOfPlace, pictureOfPlace } from "./words";

/** The cards turn up this far apart, as in the style sheet. */
const DEAL_MS = 220;

function teammateIn(gift: TrailGift): TeammateCard | null {
  return gift.kind === "animal" ? gift.joins : gift.kind === "stronger" ? gift.after : null;
}

interface Props {
  run: TrailView;
  offers: TrailOffer[];
  picksLeft: number;
  onPick(offer: number): unknown;
}

/** One of three, after a win. A tap shows what it is, and only the button takes it. */
export function PickCard({ run, offers, picksLeft, onPick }: Props): VNode {
  const [chosen, setChosen] = useState(-1);
  const words = t().trails.pick;
  const gift = offers[chosen]?.gift;
  const teammate = gift && teammateIn(gift);
  const nextPlaces = run.stops[run.stopsPassed]?.ways ?? [];
  const hasChances = !run.littleOne && picksLeft === 1;
  useEffect(() => {
    for (const step of offers.keys())
      feedback({ sound: "star", step, delay: (step + 1) * DEAL_MS });
  }, []);

  function choose(index: number): void {
    const animal = offers[index] && teammateIn(offers[index].gift)?.animal;
    if (animal) call(animal);
    else feedback("collect");
    setChosen(index);
  }

  function take(): unknown {
    feedback(gift?.kind === "stronger" ? "levelUp" : "unlock", "special");
    return onPick(chosen);
  }

  const options = offers.map((offer, index) => (
    <>
      <GiftFace gift={offer.gift} />
      {hasChances && <NextChances places={nextPlaces} chances={offer.chances} />}
      {isLittleOne.value && !gift && index === 0 && <Hand />}
    </>
  ));
  const button = (
    <Button
      look="primary"
      icon="tick"
      disabled={!gift}
      pointed={isLittleOne.value && gift !== undefined}
      onPress={take}
    >
      {words.take}
    </Button>
  );
  const crest = (
    <>
      <span class="sunburst" />
      <Picture name="gift" />
    </>
  );
  const title = picksLeft > 1 ? words.titleOfMany : words.title;
  return (
    <Dialog title={title} crest={crest} actions={button} onClose={goUp} firm>
      <div class="gifts">
        <Choice<string>
          label={title}
          hidesLabel
          value={String(chosen)}
          options={Object.fromEntries(options.entries())}
          onChange={(index) => choose(Number(index))}
        />
        {hasChances && <p class="aside">{words.next}</p>}
      </div>
      <div class="gift-note" role="status">
        {teammate ? (
          <PowerNote teammate={teammate}>
            {gift.kind === "stronger" && <p class="aside">{words.was(whatChanges(gift))}</p>}
          </PowerNote>
        ) : (
          <>
            <p>{gift ? words.coinsLine : words.prompt}</p>
            {!gift && (
              <p class="team-so-far">
                {t().powers.team}
                <TeamBadges team={run.team} />
              </p>
            )}
          </>
        )}
      </div>
      <ReadAloud text={teammate ? spokenPower(teammate) : gift ? words.coinsLine : words.title} />
    </Dialog>
  );
}

/** The sentences about a power that being stronger makes untrue. */
function whatChanges({ before, after }: { before: TeammateCard; after: TeammateCard }): string {
  const changed = [powerSentence, chargeSentence].filter((say) => say(before) !== say(after));
  return t().sentences(changed.map((say) => say(before)));
}

function GiftFace({ gift }: { gift: TrailGift }): VNode {
  const words = t().trails.pick;
  const teammate = teammateIn(gift);
  const kind = { animal: words.joins, stronger: words.stronger, coins: words.coins }[gift.kind];
  return (
    <>
      <small class="gift-kind" data-gift={gift.kind}>
        {kind}
      </small>
      {teammate ? <TeammateBadge teammate={teammate} /> : <Picture name="coin" />}
      {teammate && <span class="offstage">{teammateLabel(teammate)}</span>}
      <strong>
        {teammate && t().powers.each[teammate.power].line}
        {gift.kind === "coins" && `+${formatNumber(gift.coins)}`}
      </strong>
    </>
  );
}

interface ChancesProps {
  places: TrailPlace[];
  chances: (number | null)[];
}

function NextChances({ places, chances }: ChancesProps): VNode {
  return (
    <span class="next-chances">
      {places.map(
        (place, way) =>
          place.kind !== "trade" && (
            <span key={way}>
              <Picture name={pictureOfPlace(place)} />
              <span class="offstage">{nameOfPlace(place)}</span>
              <Chance percent={chances[way] ?? null} />
            </span>
          ),
      )}
    </span>
  );
}
