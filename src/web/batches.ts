/**
 * Puts off the calls of one turn of the event loop, and then makes them together, in order. Requests that start
 * together take each step together, and so share a commit.
 */
export function inBatches<Call extends unknown[]>(work: (...call: Call) => void): (...call: Call) => void {
  const waiting: Call[] = [];
  function start(): void {
    for (const call of waiting.splice(0)) work(...call);
  }
  return (...call) => {
    if (waiting.push(call) === 1) setImmediate(start);
  };
}
