import type { VNode } from "preact";
import { t } from "../../i18n";
import type { Friend, JungleOffer, JungleOptions } from "../../protocol";
import { quoteName } from "../../state/players";
import { BoardDiagram } from "../shared/turns/board-diagram";
import { sayNews } from "../shared/turns/link-news";
import { Token } from "../shared/turns/token";
import { ArrivalCard } from "./arrival-card";

interface Props {
  sender: Friend;
  offer: JungleOffer;
  accept(): Promise<void>;
}

/** What a link to a game of Jungle holds, or why it changes nothing. */
export function JungleArrival({ sender, offer, accept }: Props): VNode {
  const { arrival, news, side } = offer;
  const words = t().jungleLink.arrival;
  const isOwn = arrival === "own" || arrival === "ownAhead";
  const isRenamed = offer.friend?.id === sender.id && !(arrival in words.unchanged);
  // A friend who is in another browser has another face there.
  const from = isOwn || isRenamed ? sender : (offer.friend ?? sender);
  const name = quoteName(from);

  if (arrival in words.unchanged) {
    const [title, cause] = words.unchanged[arrival as keyof typeof words.unchanged];
    const action = offer.canOpen ? words.openAsItStands : undefined;
    return (
      <ArrivalCard sender={from} title={title} action={action} accept={accept}>
        <p>{cause}</p>
        <p class="aside">{t().friends.arrival.nothingChanged}</p>
      </ArrivalCard>
    );
  }

  const isBeginning = arrival === "invitation" || arrival === "rematch";
  // Somebody else's result is neither a win nor a loss of this player's.
  const happened = offer.isForAnother && news.result ? words.ended : sayNews(news, side);
  const ply = news.result ? null : news.last;
  const warnings = [
    offer.isForAnother && words.forAnother,
    offer.isForAnother && news.result && words.notCounted,
    offer.wasRemoved && words.wasRemoved,
    offer.movesElsewhere > 0 && words.movesElsewhere(offer.movesElsewhere),
    offer.dropsUnsent && words.dropsUnsent,
  ].flatMap((warning) => warning || []);
  return (
    <ArrivalCard
      sender={from}
      title={words.titles[arrival as keyof typeof words.titles](name)}
      action={isOwn || news.result ? words.open : t().play}
      accept={accept}
    >
      {happened && (
        <p class="arrival-move">
          {ply && (
            <span aria-hidden="true">
              <Token piece={ply.captured ?? ply.piece} />
            </span>
          )}
          <strong>{t().sentence(happened)}</strong>
        </p>
      )}
      {arrival === "anotherAnswer" && <p>{words.ownGame}</p>}
      {isBeginning && offer.setUp && <BoardDiagram board={offer.setUp} foot={side} />}
      {offer.setUp && <p class="aside">{t().setUp.countsForNothing}</p>}
      {isBeginning && <Terms offer={offer} name={name} />}
      {warnings.length > 0 && <p class="arrival-warning">{t().sentences(warnings)}</p>}
    </ArrivalCard>
  );
}

/** The side, the odds and every rule that the player would be agreeing to. */
function Terms({
  offer: { side, odds, options },
  name,
}: {
  offer: JungleOffer;
  name: string;
}): VNode {
  const { jungle, jungleLink, odds: oddsWords } = t();
  const animals = odds?.animals.map((animal) => jungle.animals[animal]) ?? [];
  const given =
    odds?.giver === side ? oddsWords.givenByYou(animals) : oddsWords.givenBy(name, animals);
  return (
    <>
      <p>
        {t().sentences([jungleLink.arrival.youPlay(jungle.sides[side]), ...(odds ? [given] : [])])}
      </p>
      <p class="aside">{t().sentences(sayRules(options))}</p>
    </>
  );
}

export function sayRules(options: JungleOptions): string[] {
  const { houseRules, jungle } = t();
  const house = Object.entries(houseRules.rules).filter(
    ([rule]) => options[rule as keyof JungleOptions],
  );
  return [
    jungle.options.jumpRules[options.jumps],
    ...house.map(([, [, sentence = ""]]) => sentence),
    ...(options.noChasing ? [jungle.options.noChasingHelp] : []),
  ];
}
