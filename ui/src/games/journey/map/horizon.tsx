// The sky over the map. It holds the title, and the boss whom the road in view leads to.
import type { ComponentChildren, RefObject, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Button } from "../../../kit/components/button";
import { Picture } from "../../../kit/components/icon";
import type { JourneyLevel } from "../../../protocol";
import { reducedMotion } from "../../../state/appearance";
import { Cage } from "../../zoo/cage";
import { describeCaptive } from "./lair";
import { Sky } from "./sky";

/** The sky is that of the region so far down the view, as a share of its height. */
const LOOKOUT = 0.15;
/** In how many steps a boss grows as it is neared. */
const STEPS = 8;

interface Outlook {
  region: number;
  /** From 0 at the region's foot to 1 just short of the lair. Null once the lair is in view. */
  nearness: number | null;
}

function outlookOf(scroller: HTMLElement): Outlook {
  const view = scroller.getBoundingClientRect();
  const regions = [...scroller.querySelectorAll(".region")];
  const region = regions.findIndex(
    (section) => section.getBoundingClientRect().top <= view.top + view.height * LOOKOUT,
  );
  const section = regions[region];
  const lair = section?.querySelector(".lair")?.getBoundingClientRect();
  if (!section || !lair) return { region: Math.max(0, region), nearness: null };
  const distance = view.top - lair.bottom;
  const nearness = Math.round((1 - distance / section.clientHeight) * STEPS) / STEPS;
  return { region, nearness: distance > -lair.height / 3 ? Math.min(1, nearness) : null };
}

/** Follows the scrolling. It changes only now and then, so most frames draw nothing anew. */
function useOutlook(scroller: RefObject<HTMLElement | null>, levels: unknown): Outlook | undefined {
  const [outlook, setOutlook] = useState<Outlook>();
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element || !levels) return;
    const follow = (): void => {
      const now = outlookOf(element);
      setOutlook((was) =>
        was?.region === now.region && was.nearness === now.nearness ? was : now,
      );
    };
    const observer = new ResizeObserver(follow);
    observer.observe(element);
    element.addEventListener("scroll", follow, { passive: true });
    return () => {
      observer.disconnect();
      element.removeEventListener("scroll", follow);
    };
  }, [scroller, levels]);
  return outlook;
}

interface Props {
  scroller: RefObject<HTMLElement | null>;
  levels: JourneyLevel[] | undefined;
  /** The header. */
  children: ComponentChildren;
}

export function Horizon({ scroller, levels, children }: Props): VNode {
  const outlook = useOutlook(scroller, levels);
  // The sky before stays under the new one, which fades in.
  const skies = useRef<number[]>([]);
  if (outlook && skies.current[skies.current.length - 1] !== outlook.region)
    skies.current = [...skies.current.slice(-1), outlook.region];
  const boss = levels?.find(({ region, boss }) => boss && region === outlook?.region)?.boss;

  function showLair(region: number): void {
    const element = scroller.current as HTMLElement;
    const lair = element.querySelectorAll<HTMLElement>(".lair")[region] as HTMLElement;
    const top = lair.getBoundingClientRect().top - element.getBoundingClientRect().top;
    const margin = Math.max(0, element.clientHeight * 0.4 - lair.offsetHeight);
    element.scrollBy({ top: top - margin, behavior: reducedMotion.value ? "auto" : "smooth" });
    // This button goes as the lair comes into view, and would take the focus with it.
    lair.focus({ preventScroll: true });
  }

  return (
    <div class="horizon">
      <div class="skies">
        {skies.current.map((region) => (
          <Sky key={region} region={region} />
        ))}
      </div>
      {children}
      {outlook && outlook.nearness !== null && boss && !boss.isBeaten && (
        <div key={outlook.region} class="far-boss" style={{ "--nearness": outlook.nearness }}>
          <Button
            look="prize"
            label={t().journey.ahead(describeCaptive(boss))}
            onPress={() => showLair(outlook.region)}
          >
            <Picture name={`boss-${boss.kind}`} />
            <Cage animal={boss.captive} />
          </Button>
        </div>
      )}
    </div>
  );
}
