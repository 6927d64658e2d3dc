import type { VNode } from "preact";
import { t } from "../../../i18n";
import { Button } from "../../../kit/components/button";
import { Page } from "../../../kit/components/header";
import { Icon, Picture } from "../../../kit/components/icon";
import { Meter } from "../../../kit/components/meter";
import { Section } from "../../../kit/components/section";
import type { MistakeEntry, MistakeList, MistakeStage } from "../../../protocol";
import { goTo } from "../../../state/navigation";
import { dueIn, sayOrigin, useMistakes } from "./list";

/** The puzzles that are due, the kinds of mistake that are made most, and the other puzzles. */
export function MistakesScreen(): VNode {
  const list = useMistakes();
  const words = t().mistakes;
  return (
    <Page title={words.title}>
      {list && (
        <>
          <Today list={list} />
          {list.kinds.length > 0 && <Kinds list={list} />}
          <Folded list={list} stage="waiting" title={words.later} />
          <Folded list={list} stage="retired" title={words.retired} />
        </>
      )}
    </Page>
  );
}

/** No more of those that are due are listed. Start leads through them all. */
const MOST_ROWS = 3;

function Today({ list }: { list: MistakeList }): VNode {
  const words = t().mistakes;
  const due = dueIn(list);
  const [first] = due;
  const idle = list.puzzles.length > 0 ? words.noneDue : words.emptyTitle;
  return (
    <Section picture="target" title={first ? words.due(due.length) : idle}>
      {first && <Rows entries={due.slice(0, MOST_ROWS)} />}
      <p class="mistakes-note" role="status">
        {list.needsFinding ? words.looking : explain(list)}
      </p>
      <div class="button-row">
        {first ? (
          <Button look="primary" onPress={() => goTo({ screen: "mistake", id: first.id })}>
            {t().start}
          </Button>
        ) : (
          <Button look="plain" onPress={() => goTo({ screen: "ladder" })}>
            {words.play}
          </Button>
        )}
      </div>
    </Section>
  );
}

function explain({ puzzles: [first], games }: MistakeList): string {
  const words = t().mistakes;
  if (!first) return games > 0 ? words.noneFound(games) : words.empty;
  return first.stage.kind === "waiting" ? words.nextDue(first.stage.days) : words.how;
}

function Kinds({ list: { kinds, games } }: { list: MistakeList }): VNode {
  const words = t().mistakes;
  const most = kinds[0]?.count ?? 1;
  return (
    <Section picture="lens" title={words.kindsTitle}>
      <p class="mistakes-note">{words.inGames(games)}</p>
      <ol class="mistake-kinds">
        {kinds.map(({ kind, count, lesson, theme }) => (
          <li key={kind}>
            <strong>{words.kinds[kind]}</strong>
            <small>{words.times(count)}</small>
            <Meter filled={count / most} />
            <div class="button-row">
              {lesson && (
                <Button
                  look="plain"
                  label={t().cellLabel([words.lesson, words.kinds[kind]])}
                  onPress={() => goTo({ screen: "lessons" }, { screen: "lesson", lesson })}
                >
                  {words.lesson}
                </Button>
              )}
              {theme && (
                <Button
                  look="plain"
                  label={t().cellLabel([t().puzzles.title, words.kinds[kind]])}
                  onPress={() => goTo({ screen: "puzzles", theme })}
                >
                  {t().puzzles.title}
                </Button>
              )}
            </div>
          </li>
        ))}
      </ol>
    </Section>
  );
}

interface FoldedProps {
  list: MistakeList;
  stage: MistakeStage["kind"];
  title: string;
}

function Folded({ list, stage, title }: FoldedProps): VNode | null {
  const entries = list.puzzles.filter((entry) => entry.stage.kind === stage);
  if (entries.length === 0) return null;
  return (
    <details class="card puzzle-group">
      <summary>
        <h2>{title}</h2>
        <small>{entries.length}</small>
        <Icon name="next" />
      </summary>
      <Rows entries={entries} />
    </details>
  );
}

/** A row shows the animal that made the mistake. Its kind would give the answer away. */
function Rows({ entries }: { entries: MistakeEntry[] }): VNode {
  const row = (entry: MistakeEntry): VNode => {
    const { id, task, played, stage } = entry;
    return (
      <li key={id}>
        <Button look="row" onPress={() => goTo({ screen: "mistake", id })}>
          <span class="game-line">
            <Picture name={played.piece.animal} />
            <span class="game-words">
              <strong>{t().aims[task.aim](task.moves)}</strong>
              <span>{sayOrigin(entry)}</span>
              {stage.kind === "waiting" && <small>{t().mistakes.inDays(stage.days)}</small>}
            </span>
          </span>
          <Icon name="next" />
        </Button>
      </li>
    );
  };
  return <ol class="game-list">{entries.map(row)}</ol>;
}
