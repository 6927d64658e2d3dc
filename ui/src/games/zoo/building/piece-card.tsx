import type { VNode } from "preact";
import { t } from "../../../i18n";
import { Button } from "../../../kit/components/button";
import { ReadAloud } from "../../../kit/components/read-aloud";
import type { Habitat } from "../../../protocol";
import type { Piece } from "../life/fixtures";
import { nameOfPiece } from "./grounds";

interface Props {
  habitat: Habitat;
  piece: Piece;
  onRearrange(): void;
}

/** The name of a thing that was tapped, and the way to move or change it. */
export function PieceCard({ habitat, piece, onRearrange }: Props): VNode {
  const name = nameOfPiece(habitat, piece);
  return (
    <div class="card plaque piece-card">
      <h2>{name}</h2>
      <ReadAloud text={name} />
      <Button look="plain" icon="move" onPress={onRearrange}>
        {t().building.rearrange}
      </Button>
    </div>
  );
}
