import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Icon, Picture } from "../../../kit/components/icon";
import { ReadAloud } from "../../../kit/components/read-aloud";
import type { Mechanic } from "../../../protocol";
import { announce } from "../../../state/messages";
import { pictureOfTile } from "../../shared/match3/pictures";
import { tipsOf } from "../mechanics";

/**
 * Each mechanic as what to make, and what comes of it. A slash ends a row, a dot is a gap, and a
 * plus lays one picture over another. With no outcome, it all bursts.
 */
const RECIPES: Record<Mechanic, [string, string?]> = {
  swap: ["2 2 2"],
  stripe: ["3 3 3 3", "stripe"],
  burst: ["4 . ./4 . ./4 4 4", "burst"],
  bee: ["2 2/2 2", "bee"],
  bomb: ["1 1 1 1 1", "bomb"],
  pairing: ["stripe bee"],
  ice: ["ice+2 ice+2 ice+2"],
  crate: [". crate-1 ./2 2 2"],
  vine: ["2 2+vine-rim 2"],
  coconut: [". coconut ./2 2 2"],
  moss: [". moss ./2 2 2"],
  fuse: ["2 2+fuse 2"],
  egg: [". egg-1 ./2 2 2", "egg"],
  hive: [". hive ./2 2 2", "honey"],
  grass: ["grass+2 grass+2 grass+2", "animal"],
  burrow: ["burrow", "1"],
  stream: ["stream+2 stream", "stream stream+2"],
  boss: ["2 2 2"],
};

function Tiles({ rows }: { rows: string }): VNode {
  const cells = rows.split("/").map((row) => row.split(" "));
  return (
    <span class="recipe-tiles" style={{ "--across": cells[0]?.length, "--down": cells.length }}>
      {cells.flat().map((cell, index) => (
        <span key={index}>
          {cell !== "." &&
            cell.split("+").map((name) => <Picture key={name} name={pictureOfTile(name)} />)}
        </span>
      ))}
    </span>
  );
}

interface Props {
  mechanic: Mechanic;
  movesPlayed: number;
  /** True while a dialog hides it. */
  covered: boolean;
}

/** A level's lesson in pictures. Its words are read to her, and are there for a grown-up. */
export function LevelTip({ mechanic, movesPlayed, covered }: Props): VNode {
  const [made, outcome] = RECIPES[mechanic];
  const text = tipsOf(mechanic, true)[movesPlayed === 0 ? 0 : 1];
  useEffect(() => {
    if (!covered) announce(text);
  }, [text, covered]);
  return (
    <div class="lesson level-tip">
      <span class="recipe">
        <Tiles rows={made} />
        <Icon name="next" />
        {outcome ? <Tiles rows={outcome} /> : <Picture name="sparkles" />}
      </span>
      <p>{text}</p>
      <ReadAloud text={text} waits={covered} />
    </div>
  );
}
