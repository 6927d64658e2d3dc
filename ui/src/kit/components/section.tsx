import type { ComponentChildren, VNode } from "preact";
import type { PictureName } from "../../../art/names.ts";
import { Picture } from "./icon";

interface Props {
  picture: PictureName;
  title: string;
  /** Whose records it holds, on the Records page. */
  record?: string;
  children: ComponentChildren;
}

/** A card of a page, under a picture and a heading. */
export function Section({ picture, title, record, children }: Props): VNode {
  return (
    <section class="card" data-record={record}>
      <h2 class="pictured">
        <Picture name={picture} />
        <span>{title}</span>
      </h2>
      {children}
    </section>
  );
}

type Figure = [picture: PictureName, name: string, value: string | null];

/** Numbers as tiles, each with its picture. Those without a value are left out. */
export function Figures({ figures }: { figures: Figure[] }): VNode {
  return (
    <dl class="figures">
      {figures.map(
        ([picture, name, value]) =>
          value !== null && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>
                <Picture name={picture} />
                <span>{value}</span>
              </dd>
            </div>
          ),
      )}
    </dl>
  );
}
