import type { VNode } from "preact";
import { t } from "../../i18n";
import { Icon, Picture } from "../../kit/components/icon";
import type { Boss, BossChoice } from "../../protocol";
import type { PageProps } from "./setup-page";
import { Stepper } from "./stepper";

/** The moves between a new boss's strikes, until the player changes them. */
const FIRST_GAP = 4;

export function BossPage({ draft, level: { boss }, limits }: PageProps): VNode {
  const words = t().workshop.setup;
  const { bosses } = t().elements;
  const set = (boss: BossChoice | null): Promise<void> => draft.edit({ type: "boss", boss });
  return (
    <>
      <div class="brush-list boss-list">
        {[null, ...(Object.keys(bosses) as Boss[])].map((kind) => (
          <button
            key={kind}
            type="button"
            class="brush"
            aria-pressed={kind === (boss?.kind ?? null)}
            data-repeats
            onClick={() => set(kind && { kind, every: boss?.every ?? FIRST_GAP })}
          >
            {kind ? <Picture name={`boss-${kind}`} /> : <Icon name="close" />}
            <small>{kind ? bosses[kind] : words.noBoss}</small>
          </button>
        ))}
      </div>
      {boss && (
        <>
          <Stepper
            label={words.bossEvery}
            value={boss.every}
            range={limits.bossEvery}
            onChange={(every) => set({ ...boss, every })}
          />
          <p class="aside">{words.bossHealth}</p>
        </>
      )}
    </>
  );
}
