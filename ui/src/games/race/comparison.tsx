import type { VNode } from "preact";
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Dialog } from "../../kit/components/dialog";
import { Header } from "../../kit/components/header";
import { MuteButton } from "../../kit/components/mute-button";
import { useLoaded } from "../../kit/components/use-loaded";
import type { RaceView, RunSummary } from "../../protocol";
import { RunList } from "../shared/challenges/run-list";
import { nameOfBoard, outcomeOf } from "../shared/challenges/words";
import { Reviewing } from "../shared/review/progress";
import { Steps } from "../shared/review/steps";
import { useStep } from "../shared/review/use-step";
import { AnswerButton } from "./answer-button";
import { ComparedGame } from "./compared-game";
import { scoreAfter } from "./ghost";
import { loadRace } from "./load";
import { Pane } from "./pane";
import { Scenery } from "./scenery";

/** Both games of a finished race, stepped through together. */
export function ComparisonScreen({ id }: { id: number }): VNode | null {
  const race = useLoaded(useCallback(() => loadRace(id), [id]));
  if (!race) return null;
  const { mine, theirs, friend } = race;
  return (
    <Reviewing game={{ kind: "race", id }} title={t().race.comparison}>
      {(review) =>
        review.kind === "race" && theirs && friend ? (
          <Comparison
            first={race}
            games={[
              new ComparedGame(review.mine, mine, null),
              new ComparedGame(review.theirs, theirs, friend),
            ]}
          />
        ) : null
      }
    </Reviewing>
  );
}

interface Props {
  /** The race as it stood when the screen opened. */
  first: RaceView;
  games: [ComparedGame, ComparedGame];
}

function Comparison({ first, games }: Props): VNode {
  const [race, setRace] = useState(first);
  const [detailed, setDetailed] = useState(false);
  const last = Math.max(...games.map((game) => game.last));
  const [step, setStep] = useStep(0, last);
  useLayoutEffect(() => {
    for (const game of games) game.show(step);
  }, [step]);

  const moves = Math.max(...games.map(({ run }) => run.moves));
  const heading = step < last ? t().review.match3.moveOf(step + 1, moves) : outcomeOf(race);
  const spoken = t().cellLabel([heading ?? "", ...games.map((game) => game.spokenAt(step))]);
  const top = Math.max(1, ...games.map(({ run }) => run.score));
  const lineOf = (run: RunSummary): string =>
    Array.from({ length: last + 1 }, (_, at) => {
      const score = at === last ? run.score : scoreAfter(run, at);
      return `${at},${95 - (90 * score) / top}`;
    }).join(" ");
  const chart = games.map(({ run, friend }) => (
    <polyline key={friend} class={friend ? "race-line theirs" : "race-line"} points={lineOf(run)} />
  ));
  return (
    <div class="comparison">
      <Scenery race={race} view={games[0].viewAt(0)} />
      <Header title={t().race.comparison} besideBack={<MuteButton />}>
        <Button
          look="round"
          icon="help"
          label={t().review.details}
          onPress={() => setDetailed(true)}
        />
      </Header>
      <div class="panes">
        {games.map((game) => (
          <Pane key={game} game={game} step={step} />
        ))}
      </div>
      <div class="comparison-foot">
        <Steps timeline={{ step, last, onStep: setStep, chart, flags: [] }} spoken={spoken} />
        <p class="pill">{heading}</p>
        <AnswerButton race={race} onSent={() => loadRace(race.id).then(setRace)} />
      </div>
      {detailed && (
        <Dialog title={nameOfBoard(race.board)} onClose={() => setDetailed(false)}>
          <RunList race={race} />
          <p class="aside">{t().race.key}</p>
        </Dialog>
      )}
    </div>
  );
}
