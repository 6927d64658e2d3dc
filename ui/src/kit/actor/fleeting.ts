import { Signal } from "@preact/signals";

/** A signal for something that passes, such as a gesture. It is null the rest of the time. */
export class Fleeting<Value> extends Signal<Value | null> {
  private end = 0;

  constructor() {
    super(null);
  }

  /** Takes the place of whatever it holds, for so many milliseconds. */
  show(value: Value | null, length: number): void {
    clearTimeout(this.end);
    this.value = value;
    this.end = window.setTimeout(() => this.clear(), length);
  }

  clear(): void {
    clearTimeout(this.end);
    this.value = null;
  }
}
