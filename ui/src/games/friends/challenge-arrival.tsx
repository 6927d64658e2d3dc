import type { VNode } from "preact";
import { t } from "../../i18n";
import { formatDay } from "../../i18n/dates";
import type { ChallengeNews, Friend, Offer, RaceView } from "../../protocol";
import { quoteName } from "../../state/players";
import { RunList } from "../shared/challenges/run-list";
import { nameOfBoard, outcomeOf, termsOf } from "../shared/challenges/words";
import { ArrivalCard } from "./arrival-card";

type ChallengeOffer = Extract<Offer, { kind: "challenge" }>;

interface Props {
  sender: Friend;
  offer: ChallengeOffer;
  accept(): Promise<void>;
}

/** A challenge or an answer, with what accepting it would do. */
export function ChallengeArrival({ sender, offer, accept }: Props): VNode {
  const { news, board } = offer;
  const isNew = news === "newChallenge" || news === "newAnswer" || news === "unclaimed";
  // The sender is no friend until the link is accepted.
  const race = offer.race && (isNew ? { ...offer.race, friend: sender } : offer.race);
  const note = noteOn(offer, quoteName(sender));
  const outcome = race && news !== "unclaimed" && outcomeOf(race);
  const isUnraced = race && (news === "newChallenge" || (news === "knownChallenge" && !outcome));
  return (
    <ArrivalCard
      sender={sender}
      title={titleOf(offer, quoteName(sender))}
      action={race ? actionOn(race, news) : undefined}
      accept={accept}
    >
      <p class="challenge-board">{nameOfBoard(board)}</p>
      {note && <p role="status">{note}</p>}
      {race && news !== "unclaimed" && <RunList race={race} />}
      {outcome && <p class="ribbon">{outcome}</p>}
      {isUnraced && <p>{termsOf(race)}</p>}
    </ArrivalCard>
  );
}

function titleOf({ news, isAnswer, isOwnLevel }: ChallengeOffer, friend: string): string {
  const words = t().race;
  if (news === "ownChallenge") return words.yourChallenge;
  if (news === "ownAnswer") return words.yourAnswer;
  if (isOwnLevel && !isAnswer) return words.playedYours(friend);
  return (isAnswer ? words.theirAnswer : words.theirChallenge)(friend);
}

function noteOn({ news, board }: ChallengeOffer, friend: string): string | null {
  const words = t().race.news;
  switch (news) {
    case "newChallenge":
    case "newAnswer":
      return null;
    case "sameDay":
    case "secondAnswer":
    case "someoneElses":
      return words[news](friend);
    case "tooEarly":
      return board.kind === "daily" ? words.tooEarly(formatDay(board.date, "year")) : null;
    default:
      return words[news];
  }
}

function actionOn({ stage, mine }: RaceView, news: ChallengeNews): string | undefined {
  const words = t().race;
  switch (stage) {
    case "toRace":
      return mine.moves > 0 ? t().menu.resume : words.start;
    case "answerReceived":
      return news === "unclaimed" ? words.claim : words.compare;
    case "locked":
      return news === "newChallenge" ? words.keep : undefined;
    case "forgotten":
      return undefined;
    default:
      return words.open;
  }
}
