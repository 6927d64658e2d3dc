// Trails, runs and places, in words and pictures.
import type { PictureName } from "../../../art/names.ts";
import { t } from "../../i18n";
import { formatDay } from "../../i18n/dates";
import type { Mechanic, Prize, RunProgress, RunScore, TrailName, TrailPlace } from "../../protocol";
import { today } from "../../state/clock";
import { tileOfMechanic } from "../journey/mechanics";
import { pictureOfTile } from "../shared/match3/pictures";

const WEEK_MS = 7 * 86_400_000;

export function titleOfWeek(monday: string): string {
  const age = Date.parse(today.value) - Date.parse(monday);
  if (age >= 0 && age < WEEK_MS) return t().trails.thisWeek;
  // A week of another year could be taken for one of this.
  return t().trails.weekOf(formatDay(monday, age > 48 * WEEK_MS ? "year" : "short"));
}

export function titleOfTrail({ rank, week }: TrailName): string {
  return week ? titleOfWeek(week) : t().trails.ranked(rank);
}

/** "Stop 3 of 6" */
export function progressOf({ stopsPassed, stops }: RunProgress): string {
  return t().trails.stopOf(Math.min(stopsPassed + 1, stops), stops);
}

/** "Won · 12,300 points", where the trail is named already. A challenge has `describeRun`. */
export function describeRunBriefly({ isWon, stopsPassed, score }: RunScore): string {
  const { trails, menu } = t();
  return `${isWon ? trails.lobby.won : trails.passed(stopsPassed)} · ${menu.points(score)}`;
}

export function describePrize({ coins, picks }: Prize): string {
  return t().cellLabel([t().zoo.coins(coins), ...(picks > 0 ? [t().trails.gifts(picks)] : [])]);
}

export function isHarder(place: TrailPlace): boolean {
  return place.kind === "level" && place.isHarder;
}

export function pictureOfKind(mechanic: Mechanic | null): PictureName {
  return pictureOfTile(tileOfMechanic(mechanic ?? "swap"));
}

export function pictureOfPlace(place: TrailPlace): PictureName {
  if (place.kind === "boss") return `boss-${place.boss}`;
  if (place.kind === "level") return pictureOfKind(place.mechanic);
  return place.trade === "picnic" ? "picnic" : place.trade === "farewell" ? "guest" : "trade";
}

export function nameOfPlace(place: TrailPlace): string {
  const { trails, elements } = t();
  if (place.kind === "boss") return elements.bosses[place.boss];
  if (place.kind === "level") return trails.way.kinds[place.mechanic ?? "swap"];
  return place.trade ? trails.trade.names[place.trade] : trails.trade.unknown;
}

/** All that a place's pin shows. */
export function describePlace(place: TrailPlace): string[] {
  const parts = [nameOfPlace(place)];
  if (isHarder(place)) parts.push(t().trails.way.harderWay);
  if (place.kind === "level" && place.twist) parts.push(t().powers.twists[place.twist].name);
  return place.kind === "trade" ? parts : [...parts, describePrize(place.prize)];
}
