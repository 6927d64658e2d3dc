import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Picture } from "../../kit/components/icon";
import { useMediaQuery } from "../../kit/components/use-media-query";
import type { Boss, Mode, Need, Resident, TalliedGame } from "../../protocol";
import { goTo } from "../../state/navigation";
import { isLittleOne, updateOverview } from "../../state/overview";
import { CoinNews } from "./building/coin-news";
import { Freeing } from "./freeing";
import { FEW, markMet, newcomers, next, residents, shareOfTheWay, whatFrees } from "./residents";

/** Too short for a score, a large animal and the buttons. */
const SHORT_SCREEN = "(max-height: 700px)";

type Source = Mode | TalliedGame | "journey" | "daily" | "computer" | "puzzles";

function sourceOf(need: Need): Source {
  if (need.kind === "score") return need.mode;
  if (need.kind === "wins") return need.game;
  const sources = {
    stars: "journey",
    boss: "journey",
    medals: "daily",
    streak: "daily",
    opponent: "computer",
    puzzles: "puzzles",
  } as const;
  return sources[need.kind];
}

/** The nearest animal that a game can still free. */
function aimOf(source: Source): Resident | undefined {
  const caged = residents.value.filter(({ freed, need }) => !freed && sourceOf(need) === source);
  if (source === "journey") return caged.find((resident) => resident === next.value);
  return caged.sort((one, other) => shareOfTheWay(other) - shareOfTheWay(one))[0];
}

interface Props {
  source: Source;
  /** One that has just been beaten. Its captive comes first, however many others are new. */
  boss?: Boss;
}

/** For a result card: the coins earned, and the animals just freed or else the next to aim for. */
export function ZooNews({ source, boss }: Props): VNode | null {
  const isRescued = ({ need }: Resident): boolean => need.kind === "boss" && need.boss === boss;
  const [arrived, setArrived] = useState<Resident[]>();
  useEffect(() => {
    let shown = true;
    void updateOverview().then(() => {
      if (!shown) return;
      const all = newcomers.value;
      const others = all.length <= FEW ? all.filter((one) => !isRescued(one)) : [];
      const few = [...all.filter(isRescued), ...others];
      setArrived(few);
      if (few.length > 0) return markMet(few);
    });
    return () => {
      shown = false;
    };
  }, []);

  const [first] = arrived ?? [];
  const isShort = useMediaQuery(SHORT_SCREEN);
  const aim = aimOf(source);
  return (
    <>
      {/* A freed animal has its own way to the zoo. */}
      {arrived && <CoinNews leadsToZoo={!first} />}
      <div class={first ? "zoo-news arrived" : "zoo-news"} role="status">
        {arrived?.map((resident, index) => (
          <Freeing
            key={resident.animal}
            animal={resident.animal}
            waits={index > 0}
            isOut={isRescued(resident)}
            compact={arrived.length > 1 || isShort}
          />
        ))}
        {first && (
          <Button look="quiet" onPress={() => goTo({ screen: "zoo", habitat: first.habitat })}>
            {isLittleOne.value && <Picture name="paws" />}
            {t().zoo.visit}
          </Button>
        )}
        {arrived && !first && aim && <Aim resident={aim} />}
      </div>
    </>
  );
}

export function Aim({ resident }: { resident: Resident }): VNode {
  return (
    <div class="aim" style={{ "--share": shareOfTheWay(resident) }}>
      <Picture name={`unmet-${resident.animal}`} />
      <p>{whatFrees(resident)}</p>
    </div>
  );
}
