import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { useTune } from "../../../audio/music";
import { formatNumber, t } from "../../../i18n";
import { Button } from "../../../kit/components/button";
import { Choice } from "../../../kit/components/fields";
import { Page } from "../../../kit/components/header";
import { Figures, Section } from "../../../kit/components/section";
import { useLoaded } from "../../../kit/components/use-loaded";
import type { CurrentRatings, Ratings } from "../../../protocol";
import { ask } from "../../../state/backend";
import { goTo } from "../../../state/navigation";
import { MistakesDoor } from "../mistakes/door";
import { findNextPuzzle } from "../puzzles";
import { RatingGraph } from "./graph";

/** A longer history can be cut down to its last so many results. */
const LATELY = 50;

async function loadRatings(): Promise<Ratings> {
  return (await ask({ type: "catalog", which: { kind: "ratings" } }, "ratings")).ratings;
}

async function openPuzzle(): Promise<void> {
  const number = await findNextPuzzle();
  goTo(number ? { screen: "puzzle", number } : { screen: "puzzles" });
}

/** Both ratings with their graphs, and the ways to raise them. */
export function RatingsPage(): VNode {
  useTune("jungle");
  const ratings = useLoaded(loadRatings);
  const words = t().ratings;
  return (
    <Page title={words.title} spreads>
      {ratings && (
        <>
          <RatingCard kind="games" ratings={ratings}>
            <Button look="primary" onPress={() => goTo({ screen: "ladder" })}>
              {t().menu.chooseOpponent}
            </Button>
          </RatingCard>
          <RatingCard kind="puzzles" ratings={ratings}>
            <Button look="primary" onPress={openPuzzle}>
              {t().puzzles.next}
            </Button>
          </RatingCard>
          <div class="doors">
            <MistakesDoor />
          </div>
          <Section picture="face-owl" title={words.howTitle}>
            {words.how.map((line) => (
              <p key={line}>{line}</p>
            ))}
          </Section>
        </>
      )}
    </Page>
  );
}

interface CardProps {
  kind: keyof CurrentRatings;
  ratings: Ratings;
  children: ComponentChildren;
}

function RatingCard({ kind, ratings, children }: CardProps): VNode {
  const [span, setSpan] = useState<"all" | "lately">("all");
  const words = t().ratings;
  const history = ratings[kind];
  const { current, values, best, wins } = history;
  const count = values.length - 1;
  const note = count === 0 ? words[kind].none : current.provisional && words[kind].provisional;
  const picture = kind === "games" ? "jungle" : "puzzle";
  return (
    <Section picture={picture} title={words[kind].title} record={`${kind}Rating`}>
      <p class="rating-now">
        {count > 0 && <strong>{formatNumber(current.value)}</strong>}
        {note && <span class="aside">{note}</span>}
      </p>
      <RatingGraph
        key={span}
        kind={kind}
        history={history}
        first={span === "all" ? 0 : count - LATELY}
        opponents={kind === "games" ? ratings.opponents : []}
      />
      {count > LATELY && (
        <Choice<typeof span>
          label={words.span}
          value={span}
          options={{ all: words.all, lately: words.lately(LATELY) }}
          onChange={setSpan}
        />
      )}
      {count > 0 && (
        <Figures
          figures={[
            [picture, words[kind].count, formatNumber(count)],
            ["star", words[kind].wins, formatNumber(wins)],
            ["trophy", words.best, best === null ? null : formatNumber(best)],
          ]}
        />
      )}
      {children}
    </Section>
  );
}
