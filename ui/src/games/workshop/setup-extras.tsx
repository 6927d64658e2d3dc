// The page for a level's boss, new fuses and hidden animals.
import type { VNode } from "preact";
import { t } from "../../i18n";
import { Switch } from "../../kit/components/fields";
import { Icon, Picture } from "../../kit/components/icon";
import type { AnimalSize, Boss, BossChoice, NewFuses } from "../../protocol";
import { pictureOfAnimal } from "../journey/ground";
import { FIRST_FUSE } from "./brushes";
import type { PageProps } from "./setup-page";
import { Stepper } from "./stepper";

/** The moves between a new boss's strikes, or between new fuses, until the player changes them. */
const FIRST_GAP = 4;

export function ExtrasPage(props: PageProps): VNode {
  return (
    <>
      <BossPicker {...props} />
      <Fuses {...props} />
      <Animals {...props} />
    </>
  );
}

function BossPicker({ draft, level: { boss }, limits }: PageProps): VNode {
  const words = t().workshop.setup;
  const { bosses } = t().elements;
  const set = (boss: BossChoice | null): Promise<void> => draft.edit({ type: "boss", boss });
  return (
    <section>
      <fieldset class="picks">
        <legend>{words.boss}</legend>
        {[null, ...(Object.keys(bosses) as Boss[])].map((kind) => (
          <button
            key={kind}
            type="button"
            class="brush"
            aria-label={kind ? bosses[kind] : words.noBoss}
            title={kind ? bosses[kind] : words.noBoss}
            aria-pressed={kind === (boss?.kind ?? null)}
            data-repeats
            onClick={() => set(kind && { kind, every: boss?.every ?? FIRST_GAP })}
          >
            {kind ? <Picture name={`boss-${kind}`} /> : <Icon name="close" />}
          </button>
        ))}
      </fieldset>
      {boss && (
        <>
          <p class="aside">{words.bossHealth}</p>
          <Stepper
            label={words.bossEvery}
            value={boss.every}
            range={limits.bossEvery}
            onChange={(every) => set({ ...boss, every })}
          />
        </>
      )}
    </section>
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
