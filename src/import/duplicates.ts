/** Flags each item whose key an earlier one has. A `Set` of a million keys would take five times the memory. */
export function flagDuplicates<T>(items: readonly T[], keyOf: (item: T, index: number) => string): Uint8Array {
  const flags = new Uint8Array(items.length);
  const slots = new Int32Array(2 * items.length + 1).fill(-1);
  // Unknown in advance, so that no file can be made whose words all want one slot.
  const seed = Math.floor(Math.random() * 2 ** 31);
  items.forEach((item, index) => {
    const key = keyOf(item, index);
    let hash = seed;
    for (let place = 0; place < key.length; place++)
      hash = Math.imul(hash ^ (hash >>> 15) ^ key.charCodeAt(place), 0x2c1b3c6d);
    let slot = (hash >>> 0) % slots.length;
    for (let earlier = slots[slot] ?? -1; earlier >= 0; earlier = slots[slot] ?? -1) {
      if (keyOf(items[earlier] as T, earlier) === key) {
        flags[index] = 1;
        return;
      }
      slot = (slot + 1) % slots.length;
    }
    slots[slot] = index;
  });
  return flags;
}
