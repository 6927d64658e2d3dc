import { createRequire } from "node:module";

const { icons }: { icons: Record<string, { body: string }> } = createRequire(import.meta.url)(
  "@iconify-json/fluent-emoji-flat/icons.json",
);

/** The shapes of one Fluent emoji, on a 32-unit square. */
export function emoji(name: string): string {
  const icon = icons[name];
  if (!icon) throw new Error(`There is no Fluent emoji named "${name}".`);
  return icon.body;
}

/** An emoji with a rim around its outline, like a sticker, so that it stands out on any plate. */
export function sticker(name: string, rim: string): string {
  const silhouette = emoji(name).replace(/ fill="#\w+"/g, "");
  return `<g stroke="${rim}" stroke-width="2.8" stroke-linejoin="round">${silhouette}</g>${emoji(name)}`;
}

export function svg(body: string, size = 32): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size} ${size}">${body}</svg>`;
}
