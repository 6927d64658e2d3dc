import { useScene } from "./canvas";
import { PLACES, type PlaceName } from "./places";

/** Sets the place behind a screen. */
export function useBackdrop(place: PlaceName): void {
  useScene({ place, layers: PLACES[place] });
}
