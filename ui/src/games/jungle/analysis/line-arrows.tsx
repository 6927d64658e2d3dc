import { render, type VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { degreesOf, distance, type Geometry } from "../../../kit/board/cells";
import { createDiv } from "../../../kit/board/dom";
import type { FromTo, JungleLines } from "../../../protocol";
import type { StudyGame } from "./game";

/** Half the width of each line's arrow, in cells, the best first. */
const WEIGHTS = [0.11, 0.075, 0.05];
const THREAT_WEIGHT = 0.065;

interface Props {
  game: StudyGame;
  lines: JungleLines | null;
  showsThreats: boolean;
  /** The place of the line that the mouse or the keyboard is on. */
  pointed: number | null;
}

/** The lines and the threats as arrows on the board, once the board has caught up with them. */
export function LineArrows({ game, lines, showsThreats, pointed }: Props): null {
  const { geometry, marks } = game.board;
  const [layer] = useState(() => createDiv("marks line-arrows"));
  const { best = [], threats = [] } = lines?.text === game.shown.value.text ? (lines ?? {}) : {};
  // Turning the board round moves every point.
  void geometry.turned.value;

  const bestLast = best.map(({ ply }, place) => (
    <Arrow
      key={`${ply.from}${ply.to}`}
      look={`line-${place + 1}${place === pointed ? " line-pointed" : ""}`}
      move={ply}
      weight={WEIGHTS[place] ?? 0}
      geometry={geometry}
    />
  ));
  const drawn = (
    <svg viewBox={`-0.5 -0.5 ${geometry.width} ${geometry.height}`} aria-hidden="true">
      {bestLast.reverse()}
      {(showsThreats ? threats : []).map((threat) => (
        <Arrow
          key={`threat ${threat.from}${threat.to}`}
          look="threat"
          move={threat}
          weight={THREAT_WEIGHT}
          geometry={geometry}
          // Two equals can take each other, and their arrows then pass side by side.
          aside={best.some(({ ply }) => ply.from === threat.to && ply.to === threat.from)}
        />
      ))}
    </svg>
  );
  useLayoutEffect(() => render(drawn, layer));
  useLayoutEffect(() => {
    marks.element.after(layer);
    return () => layer.remove();
  }, [marks, layer]);
  return null;
}

interface ArrowProps {
  look: string;
  move: FromTo;
  weight: number;
  geometry: Geometry;
  aside?: boolean;
}

function Arrow({ look, move, weight, geometry, aside }: ArrowProps): VNode {
  const [from, to] = [geometry.pointOf(move.from), geometry.pointOf(move.to)];
  const degrees = degreesOf(from, to);
  // It stops short of the middle, so that two arrows can end on one square.
  const tip = distance(from, to) - 0.05;
  const [neck, barb] = [tip - 0.18 - 2 * weight, 0.08 + 2 * weight];
  const tail = look === "threat" ? `L.42 0` : "";
  return (
    <g class={`mark mark-${look}`} data-move={`${move.from}${move.to}`}>
      <path
        class="mark-arrow"
        transform={`translate(${from.x} ${from.y}) rotate(${degrees}) translate(0 ${aside ? 0.3 : 0})`}
        d={`M.3 ${-weight}H${neck}V${-barb}L${tip} 0L${neck} ${barb}V${weight}H.3${tail}Z`}
      />
    </g>
  );
}
