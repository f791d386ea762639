const SLOT_BITS = 12;

/**
 * A cache from one unsigned 32-bit number to another, for loops over millions of cells. A small table in front of the
 * Map answers nearly every call, several times faster. The key 0 always gives 0.
 */
export class NumberCache {
  private readonly keys = new Uint32Array(1 << SLOT_BITS);
  private readonly values = new Uint32Array(1 << SLOT_BITS);
  private readonly all = new Map([[0, 0]]);

  /** `compute` is called once for each key, with the position at which it first came up. */
  constructor(private readonly compute: (key: number, at: number) => number) {}

  get(key: number, at: number): number {
    const slot = Math.imul(key, 0x9e3779b1) >>> (32 - SLOT_BITS);
    if (this.keys[slot] !== key) this.fill(slot, key, at);
    return this.values[slot];
  }

  private fill(slot: number, key: number, at: number): void {
    const value = this.all.get(key) ?? this.compute(key, at);
    this.all.set(key, value);
    this.keys[slot] = key;
    this.values[slot] = value;
  }
}
