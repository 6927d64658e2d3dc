// `src-tauri/src/links.rs` is the other end. It gives each link once, even across a reload.
import { invoke } from "@tauri-apps/api/core";
import { listen } from "@tauri-apps/api/event";
import { isLink } from "../fragment";

export function watchLinks(onLink: (text: string) => void): Promise<void> {
  async function take(): Promise<void> {
    const link = await invoke<string | null>("take_link");
    if (link) onLink(link);
  }
  // The page was reloaded while a link waited for its answer.
  if (isLink(location.hash)) onLink(location.href);
  // A link may come after the first look, and before the listening starts.
  void listen("link-arrived", take).then(take);
  return take();
}
