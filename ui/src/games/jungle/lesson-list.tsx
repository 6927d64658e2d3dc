import type { VNode } from "preact";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Page } from "../../kit/components/header";
import { Icon, Picture } from "../../kit/components/icon";
import { useLoaded } from "../../kit/components/use-loaded";
import type { Animal, JungleLesson, JungleLessonEntry } from "../../protocol";
import { ask } from "../../state/backend";
import { clock } from "../../state/clock";
import { goTo } from "../../state/navigation";
import { isLittleOne } from "../../state/overview";

/** The animal that each lesson is about. */
export const HEROES: Record<JungleLesson, Animal> = {
  den: "dog",
  ranks: "wolf",
  ratAndElephant: "elephant",
  river: "rat",
  jumps: "lion",
  blocking: "rat",
  traps: "cat",
  guarding: "tiger",
  raiding: "lion",
  race: "leopard",
};

async function loadLessons(): Promise<JungleLessonEntry[]> {
  const which = { kind: "jungleLobby", today: clock() } as const;
  return (await ask({ type: "catalog", which }, "jungleLobby")).lobby.lessons;
}

/** The ten lessons, with the first that is not done marked as the next. None is locked. */
export function LessonList(): VNode {
  const lessons = useLoaded(loadLessons);
  const words = t().jungleLessons;
  const next = lessons?.find(({ done }) => !done);
  return (
    <Page title={words.title}>
      <ol class="card lesson-list">
        {lessons?.map(({ id, done }, index) => (
          <li key={id}>
            <Button
              look={id === next?.id ? "primary" : "plain"}
              pointed={isLittleOne.value && id === next?.id}
              onPress={() => goTo({ screen: "lesson", lesson: id })}
            >
              <Picture name={HEROES[id]} />
              <span data-game={id}>
                {index + 1}. {words.lessons[id].title}
              </span>
              {done && <Icon name="tick" />}
              {done && <span class="offstage">{words.done}</span>}
            </Button>
          </li>
        ))}
      </ol>
    </Page>
  );
}
