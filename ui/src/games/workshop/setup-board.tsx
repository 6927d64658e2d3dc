// The page for a level's title, colours, new fuses and hidden animals.
import type { VNode } from "preact";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Switch } from "../../kit/components/fields";
import { Picture } from "../../kit/components/icon";
import type { AnimalSize, NewFuses } from "../../protocol";
import { pictureOfAnimal } from "../journey/ground";
import { FIRST_FUSE } from "./brushes";
import type { PageProps } from "./setup-page";
import { Stepper } from "./stepper";
import { TitleField } from "./title-field";

/** The moves between new fuses, until the player changes them. */
const FIRST_GAP = 4;

export function BoardPage(props: PageProps): VNode {
  const { draft, level, limits } = props;
  const words = t().workshop.setup;
  return (
    <>
      <TitleField draft={draft} limits={limits} />
      <Stepper
        label={words.colours}
        value={level.colours}
        range={limits.colours}
        onChange={(colours) => draft.edit({ type: "colours", colours })}
      />
      <Fuses {...props} />
      <Animals {...props} />
      <Button look="plain" onPress={() => draft.edit({ type: "clear" }).then(props.onClose)}>
        {words.clear}
      </Button>
    </>
  );
}

function Fuses({ draft, level: { newFuses }, limits }: PageProps): VNode {
  const words = t().workshop.setup;
  const set = (fuses: NewFuses | null): Promise<void> => draft.edit({ type: "newFuses", fuses });
  return (
    <section>
      <Switch
        label={words.newFuses}
        on={newFuses !== null}
        onChange={(on) => set(on ? { count: FIRST_FUSE, every: FIRST_GAP } : null)}
      />
      {newFuses && (
        <>
          <Stepper
            label={words.fuseLength}
            value={newFuses.count}
            range={limits.fuse}
            onChange={(count) => set({ ...newFuses, count })}
          />
          <Stepper
            label={words.fuseEvery}
            value={newFuses.every}
            range={limits.fuseEvery}
            onChange={(every) => set({ ...newFuses, every })}
          />
        </>
      )}
    </section>
  );
}

function Animals({ draft, level: { animals }, editor, limits }: PageProps): VNode {
  const words = t().workshop.setup;
  const set = (animals: AnimalSize[] | null): Promise<void> =>
    draft.edit({ type: "animals", animals });

  function row(size: AnimalSize): VNode {
    const others = animals.filter(
      ({ width, height }) => width !== size.width || height !== size.height,
    );
    const label = words.animal(size.width, size.height);
    return (
      <Stepper
        key={label}
        label={label}
        value={animals.length - others.length}
        range={[0, limits.animals - others.length]}
        onChange={(count) => set([...others, ...Array<AnimalSize>(count).fill(size)])}
      >
        <Picture name={pictureOfAnimal(size)} />
      </Stepper>
    );
  }

  return (
    <section>
      <Switch
        label={words.animalsFollow}
        help={words.animalsHide}
        on={editor.animalsFollow}
        onChange={(on) => set(on ? null : animals)}
      />
      {!editor.animalsFollow && limits.animalSizes.map(row)}
    </section>
  );
}
