/** Remembers what `compute` gives for each object, for as long as that object is in use. */
export function onceEach<Key extends object, T>(compute: (key: Key) => T): (key: Key) => T {
  const known = new WeakMap<Key, T>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as T;
  };
}

/** The same for text, of which there is no end: it forgets everything once it holds `most` results. */
export function remembered<Text extends string, Value>(
  most: number,
  make: (text: Text) => Value,
): (text: Text) => Value {
  const known = new Map<Text, Value>();
  return (text) => {
    const value = known.get(text) ?? make(text);
    if (known.size >= most) known.clear();
    known.set(text, value);
    return value;
  };
}
