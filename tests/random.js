/** Returns a function that gives a whole number below its argument. */
export function seeded(seed) {
  return (bound) => {
    seed = (seed * 48271) % 2147483647;
    return seed % bound;
  };
}
