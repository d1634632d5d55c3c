/** A map that forgets its least recently used entries once their weights pass a bound. The newest always stays. */
export class Lru<Value> {
  private readonly entries = new Map<string, Value>();
  private readonly bound: number;
  private readonly weigh: (value: Value) => number;

  constructor(bound: number, weigh: (value: Value) => number) {
    this.bound = bound;
    this.weigh = weigh;
  }

  get(key: string): Value | undefined {
    const value = this.entries.get(key);
    if (value !== undefined && this.entries.delete(key)) this.entries.set(key, value);
    return value;
  }

  set(key: string, value: Value): Value {
    this.entries.delete(key);
    this.entries.set(key, value);
    let total = 0;
    for (const [other, entry] of [...this.entries].reverse()) {
      total += this.weigh(entry);
      if (total > this.bound && other !== key) this.entries.delete(other);
    }
    return value;
  }
}
