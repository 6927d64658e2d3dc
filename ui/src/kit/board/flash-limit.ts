/** More than three flashes in a second can cause a seizure. This gap keeps them under that. */
const LEAST_GAP_MS = 400;

/** Decides which large flashes may be shown. They are booked ahead, and in any order. */
export class FlashLimit {
  private booked: number[] = [];

  allows(time: number, now: number): boolean {
    this.booked = this.booked.filter((other) => other > now - LEAST_GAP_MS);
    if (this.booked.some((other) => Math.abs(other - time) < LEAST_GAP_MS)) return false;
    this.booked.push(time);
    return true;
  }
}
