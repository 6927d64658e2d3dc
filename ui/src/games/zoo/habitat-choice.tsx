import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";
import { Picture } from "../../kit/components/icon";
import { EMBLEMS } from "../../kit/scenery/emblems";
import type { Habitat } from "../../protocol";
import { overview } from "../../state/overview";
import { groundsOf, titleOf } from "./building/grounds";
import { habitats, residentsOf } from "./residents";

function labelOf(habitat: Habitat): string {
  const all = residentsOf(habitat);
  const words = t().building;
  const animals = words.animalsFree(all.filter((resident) => resident.freed).length, all.length);
  const isNext = overview.value.zoo.affordable === habitat;
  return t().cellLabel([
    titleOf(groundsOf(habitat)),
    animals,
    ...(isNext ? [words.canBuildHere] : []),
  ]);
}

/** Radio buttons, so that the arrow keys walk from one habitat to the next. */
export function HabitatChoice({
  chosen,
  onChoose,
}: {
  chosen: Habitat;
  onChoose(habitat: Habitat): void;
}): VNode {
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const scroller = row.current as HTMLDivElement;
    const { offsetLeft, offsetWidth } = scroller.children[
      habitats.peek().indexOf(chosen)
    ] as HTMLElement;
    scroller.scrollLeft = offsetLeft + (offsetWidth - scroller.clientWidth) / 2;
  }, [chosen]);
  return (
    <div class="habitat-choice" role="radiogroup" aria-label={t().zoo.habitats} ref={row}>
      {habitats.value.map((habitat) => (
        <label key={habitat} title={labelOf(habitat)}>
          <input
            type="radio"
            name="habitat"
            aria-label={labelOf(habitat)}
            checked={habitat === chosen}
            onChange={() => onChoose(habitat)}
          />
          <span class="card">
            <Picture name={EMBLEMS[habitat]} />
            {overview.value.zoo.affordable === habitat && <Picture name="coin" />}
            <span class="pips">
              {residentsOf(habitat).map((resident) => (
                <i key={resident.animal} class={resident.freed ? "lit" : ""} />
              ))}
            </span>
          </span>
        </label>
      ))}
    </div>
  );
}
