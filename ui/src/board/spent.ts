/**
 * Frees an animation that has had its turn. WebKit keeps every animation that a script has seen,
 * keyframes and all, for as long as it has a timeline.
 */
export function discard(animation: Animation): void {
  animation.effect = null;
  animation.timeline = null;
}
