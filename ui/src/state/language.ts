import { computed, effect } from "@preact/signals";
import { setLanguage } from "../i18n";
import { currentFragment, failedLoad } from "./navigation";
import { settings } from "./overview";

/** Follows the setting and the system. Home's words are ready when this returns. */
export function startLanguage(): void {
  const chosen = computed(() => settings.value.language);
  function follow(): void {
    setLanguage(chosen.value).catch(() => {
      failedLoad.value = currentFragment();
    });
  }
  addEventListener("languagechange", follow);
  effect(follow);
}
