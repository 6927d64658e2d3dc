// How a game shows that it is played at odds.
import type { VNode } from "preact";
import { t } from "../../i18n";
import type { JungleView, Odds } from "../../protocol";
import { nameOfFriend } from "../shared/turns/link-news";
import { Token } from "../shared/turns/token";
import { opponentName } from "./speech";

export function receivesOdds({ odds, opponent }: JungleView): boolean {
  return odds !== null && odds.giver === opponent?.side;
}

/** Who gives which animals, or gave them in a game that is over. */
export function sayOdds({ opponent, link, result }: JungleView, { giver, animals }: Odds): string {
  const { odds: words, jungle } = t();
  const names = animals.map((animal) => jungle.animals[animal]);
  if (link ? link.side === giver : opponent && opponent.side !== giver)
    return result ? words.playedWithout(jungle.you, names) : words.givenByYou(names);
  const rival = link ? nameOfFriend(link) : opponent && opponentName(opponent);
  const name = rival ?? jungle.sides[giver];
  return result ? words.playedWithout(name, names) : words.givenBy(name, names);
}

/** The pieces that were left in the box, beside words that name them. */
export function PiecesGiven({ odds: { giver, animals } }: { odds: Odds }): VNode {
  return (
    <span class="pieces-given" aria-hidden="true">
      {animals.map((animal) => (
        <Token key={animal} piece={{ side: giver, animal }} />
      ))}
    </span>
  );
}

/** The odds, on the sign under the board. */
export function OddsSign({ view, odds }: { view: JungleView; odds: Odds }): VNode {
  return (
    <span class="odds-sign" role="img" aria-label={sayOdds(view, odds)}>
      {t().odds.title}
      <PiecesGiven odds={odds} />
    </span>
  );
}
