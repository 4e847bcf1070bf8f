export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

/** Milliseconds that each of `count` calls took, one after another. */
export async function timings(count, call) {
  const taken = [];
  for (let n = 0; n < count; n++) {
    const start = performance.now();
    await call(n);
    taken.push(performance.now() - start);
  }
  return taken;
}

/** Prints a figure beside its target, if it has one: `{ atMost }` or `{ atLeast }`. */
export function report(measure, value, unit, { atMost = undefined, atLeast = undefined } = {}) {
  const figure = value.toLocaleString('en', { maximumSignificantDigits: 3 });
  const met = !(value > atMost || value < atLeast);
  const bound = atMost === undefined ? `at least ${atLeast}` : `at most ${atMost}`;
  const verdict = (atMost ?? atLeast) === undefined ? '' : `${met ? 'met ' : 'MISS'} (${bound})`;
  console.log(`  ${measure.padEnd(58)} ${figure.padStart(7)} ${unit.padEnd(10)} ${verdict}`);
}
