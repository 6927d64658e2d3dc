import type { VNode } from "preact";
import { type PictureName, urlOf } from "../../../art/names.ts";

const STROKES = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  branch: "M7 21V3M7 17c0-6 11-3 11-12M14.5 7.5L18 4l3.5 3.5",
  pen: "M4 20l1-5L16 4l4 4L9 19Z",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  up: "M12 20V5M5.5 11.5L12 5l6.5 6.5",
  play: "M8 5v14l11-7Z",
  hint: "M9 16c0-2-3-3.5-3-7a6 6 0 0 1 12 0c0 3.5-3 5-3 7ZM10 20.5h4",
  wait: "M7 4h10c0 5-5 5-5 8s5 3 5 8H7c0-5 5-5 5-8S7 9 7 4Z",
  review: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L20 20",
  alert: "M12 4L3 20h18ZM12 10.5v3.5M12 17v.1",
  copy: "M9 9h11v11H9ZM5 15H4V4h11v1",
  tick: "M5 13l5 5L20 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  more: "M5 11.4a.6.6 0 1 0 .01 0M12 11.4a.6.6 0 1 0 .01 0M19 11.4a.6.6 0 1 0 .01 0",
  send: "M21 3L3 10.5l7 3.5 3.5 7ZM21 3L10 14",
  camera: "M3 8h4l2-3h6l2 3h4v11H3ZM12 9.8a3.2 3.2 0 1 0 .01 0",
  mirror: "M12 3v18M7.5 8L3 16h4.5ZM16.5 8L21 16h-4.5Z",
  move: "M12 3v18M3 12h18M9.5 5.5L12 3l2.5 2.5M9.5 18.5L12 21l2.5-2.5M5.5 9.5L3 12l2.5 2.5M18.5 9.5L21 12l-2.5 2.5",
  close: "M6 6l12 12M18 6L6 18",
  help: "M8.5 9a3.5 3.5 0 1 1 5.3 3c-1.2.8-1.8 1.4-1.8 2.6M12 18.8v.1",
  settings:
    "M12 7.4a4.6 4.6 0 1 0 .01 0M12 5.8a6.2 6.2 0 1 0 .01 0M12 2.6v2M12 19.4v2M2.6 12h2M19.4 12h2M5.4 5.4l1.4 1.4M17.2 17.2l1.4 1.4M5.4 18.6l1.4-1.4M17.2 6.8l1.4-1.4",
  sound: "M3 9.5h3.5L11 5.5v13l-4.5-4H3ZM15 9.5a4 4 0 0 1 0 5M18.3 6.3a8.5 8.5 0 0 1 0 11.4",
  muted: "M3 9.5h3.5L11 5.5v13l-4.5-4H3ZM15.5 9.3l5.4 5.4M20.9 9.3l-5.4 5.4",
  undo: "M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  redo: "M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  restart: "M19 13a7 7 0 1 1-2.3-6.2L19.5 9M20 4v5.2h-5.2",
  turn: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  records: "M6 20v-7M12 20V5M18 20v-11",
};

export type IconName = keyof typeof STROKES;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}

/** A solid triangle for a green button that starts a game. */
export function PlayMark(): VNode {
  return (
    <svg class="play-mark" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M4 4.5Q4 .5 7.5 2.5L21 10.3q2.6 1.7 0 3.4L7.5 21.5Q4 23.5 4 19.5Z" />
    </svg>
  );
}

/** A picture beside words that already say what it shows. */
export function Picture({ name }: { name: PictureName }): VNode {
  return <img class={`picture picture-${name}`} src={urlOf(name)} alt="" draggable={false} />;
}
