import { useLayoutEffect } from "preact/hooks";
import { routeParam } from "../../../state/navigation";

/** The step of a review that the address names, or else `first`. One past `last` is corrected. */
export function useStep(first: number, last: number): [number, (step: number) => void] {
  const [chosen = first, setStep] = routeParam("step");
  useLayoutEffect(() => void (chosen > last && setStep(last)), [chosen]);
  return [Math.min(chosen, last), setStep];
}
