import type { VNode } from "preact";
import { t } from "../../i18n";
import { Page } from "../../kit/components/header";
import { overview } from "../../state/overview";
import { Ranks } from "../shared/turns/ranks";
import { Diagram, type Scene } from "./diagram";

const TOPICS = ["goal", "moving", "taking", "rat", "river", "jumping", "traps", "ending"] as const;

// biome-ignore format: a scene reads best with its rows one under another
const SCENES: Partial<Record<(typeof TOPICS)[number], Scene>> = {
  goal: {
    rows: [". # ^  # .",
           ". . #W . ."],
    arrows: [{ from: [2, 1], to: [2, 0] }],
  },
  moving: {
    rows: [". .  .",
           ". .D .",
           ". .  ."],
    arrows: [
      { from: [1, 1], to: [1, 0] }, { from: [1, 1], to: [2, 1] },
      { from: [1, 1], to: [1, 2] }, { from: [1, 1], to: [0, 1] },
    ],
  },
  taking: {
    rows: [".c .W .t"],
    arrows: [{ from: [1, 0], to: [0, 0] }, { from: [1, 0], to: [2, 0], refused: true }],
  },
  rat: {
    rows: [".R .e . .E .r"],
    arrows: [{ from: [0, 0], to: [1, 0] }, { from: [3, 0], to: [4, 0], refused: true }],
  },
  river: {
    rows: [".e ~R ~r .",
           ".D ~  ~  ."],
    arrows: [
      { from: [1, 0], to: [2, 0] }, { from: [1, 0], to: [0, 0], refused: true },
      { from: [0, 1], to: [1, 1], refused: true },
    ],
  },
  jumping: {
    rows: [".L ~ ~  .w",
           ".T ~r ~ ."],
    arrows: [{ from: [0, 0], to: [3, 0] }, { from: [0, 1], to: [1, 1], refused: true }],
  },
  traps: {
    rows: [".  # ^  # .",
           ". .c #L . ."],
    arrows: [{ from: [1, 1], to: [2, 1] }],
  },
};

export function JungleRules(): VNode {
  const { rules } = t().jungle;
  const { jungleQuietMoves } = overview.value.limits;
  return (
    <Page title={rules.title}>
      {TOPICS.map((topic) => {
        const scene = SCENES[topic];
        return (
          <section class="card topic" key={topic}>
            <h2>{rules[topic].heading}</h2>
            <p>{topic === "ending" ? rules.ending.text(jungleQuietMoves) : rules[topic].text}</p>
            {topic === "taking" && <Ranks />}
            {topic === "ending" && <p class="keys">{t().keys}</p>}
            {scene && <Diagram {...scene} />}
          </section>
        );
      })}
    </Page>
  );
}
