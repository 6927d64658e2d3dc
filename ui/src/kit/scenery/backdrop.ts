import { useScene } from "./canvas";
import { PLACES, type PlaceName } from "./places";

/** Sets the place behind a screen. Null leaves it as it is. */
export function useBackdrop(place: PlaceName | null): void {
  useScene(place && { place, layers: PLACES[place] });
}
