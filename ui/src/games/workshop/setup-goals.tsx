// The page for a level's moves, goals and stars.
import type { VNode } from "preact";
import { formatNumber, t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Facts, Switch } from "../../kit/components/fields";
import { Picture } from "../../kit/components/icon";
import type { GoalChoice } from "../../protocol";
import { taskOf, tileOfTarget } from "../journey/goals";
import { TileRow } from "../shared/match3/tile-row";
import type { PageProps } from "./setup-page";
import { Stepper } from "./stepper";

const STAR_STEP = 100;

const isSame = (one: GoalChoice, other: GoalChoice): boolean =>
  tileOfTarget(one.target) === tileOfTarget(other.target);

export function GoalsPage(props: PageProps): VNode {
  const { draft, level, limits } = props;
  return (
    <>
      <Stepper
        label={t().workshop.setup.moves}
        value={level.moves}
        range={limits.moves}
        onChange={(moves) => draft.edit({ type: "moves", moves })}
      />
      <Goals {...props} />
      <StarScores {...props} />
    </>
  );
}

function Goals({ draft, level, editor, limits }: PageProps): VNode {
  const words = t().workshop.setup;
  const { goalChoices: choices, goalOptions: options, goalsFollow } = editor;
  const set = (goals: GoalChoice[] | null): Promise<void> => draft.edit({ type: "goals", goals });
  const unused = options.filter(({ choice }) => !choices.some((other) => isSame(choice, other)));

  function row(choice: GoalChoice, index: number): VNode {
    const task = taskOf(choice.target);
    const option = options.find((option) => isSame(option.choice, choice));
    const others = choices.filter((other) => other !== choice);
    const picture = <TileRow tiles={tileOfTarget(choice.target)} />;
    const recount = (count: number): Promise<void> =>
      set(
        choices.map((other) =>
          other === choice ? { ...choice, count: count === option?.all ? null : count } : other,
        ),
      );
    return (
      <li key={tileOfTarget(choice.target)}>
        {option?.range ? (
          <Stepper
            label={task}
            value={level.goals[index]?.total ?? 0}
            range={option.range}
            onChange={recount}
          >
            {picture}
          </Stepper>
        ) : (
          <p class="stepper">
            {picture}
            <span>{task}</span>
          </p>
        )}
        {level.boss &&
          (index === 0 ? (
            <span class="boss-mark">
              <Picture name={`boss-${level.boss.kind}`} />
            </span>
          ) : (
            <Button
              look="row"
              icon="up"
              label={words.makeHealth(task)}
              onPress={() => set([choice, ...others])}
            />
          ))}
        {others.length > 0 && (
          <Button look="row" icon="close" label={words.remove(task)} onPress={() => set(others)} />
        )}
      </li>
    );
  }

  return (
    <section>
      <Switch
        label={words.goalsFollow}
        on={goalsFollow}
        onChange={(on) => set(on ? null : choices)}
      />
      {level.boss && <p class="aside">{words.healthIsFirst}</p>}
      <ul class="goal-rows">{choices.map(row)}</ul>
      {choices.length < limits.goals && (
        <fieldset class="picks">
          <legend>{words.addGoal}</legend>
          {unused.map(({ choice }) => (
            <button
              key={tileOfTarget(choice.target)}
              type="button"
              class="brush"
              aria-label={taskOf(choice.target)}
              title={taskOf(choice.target)}
              onClick={() => set([...choices, choice])}
            >
              <TileRow tiles={tileOfTarget(choice.target)} />
            </button>
          ))}
        </fieldset>
      )}
    </section>
  );
}

function StarScores({
  draft,
  level: { stars },
  editor: { starsFollow },
  limits,
}: PageProps): VNode {
  const words = t().workshop.setup;
  const [twoStars = "", threeStars = ""] = words.stars;
  const set = (stars: [number, number] | null): Promise<void> =>
    draft.edit({ type: "stars", stars });
  const [least, most] = limits.starScore;
  const [two, three] = stars ?? [least, least + STAR_STEP];
  return (
    <section>
      <Switch
        label={words.starsFollow}
        on={starsFollow}
        onChange={(on) => set(on ? null : [two, three])}
      />
      {!starsFollow ? (
        <>
          <Stepper
            label={twoStars}
            value={two}
            range={[least, most - STAR_STEP]}
            step={STAR_STEP}
            onChange={(score) => set([score, three > score ? three : score + STAR_STEP])}
          />
          <Stepper
            label={threeStars}
            value={three}
            range={[least + 1, most]}
            step={STAR_STEP}
            onChange={(score) =>
              set([two < score ? two : Math.max(least, score - STAR_STEP), score])
            }
          />
        </>
      ) : stars ? (
        <Facts
          facts={[
            [twoStars, formatNumber(two)],
            [threeStars, formatNumber(three)],
          ]}
        />
      ) : (
        <p class="aside">{words.starsAwaited}</p>
      )}
    </section>
  );
}
