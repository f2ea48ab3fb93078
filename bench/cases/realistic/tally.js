// A tally is a workload's state as named lists of numbers. A twin gives its own, and reads the same from the scripts.

export const CHECK_COUNT = 3000;
export const CHECK_FRAMES = 160;

/** Under the distance that the slowest object moves in a frame. */
const TOLERANCE = 0.005;
/** A difference in the last bit can tip a comparison, and that object and its neighbours then go their own way. */
const allowedStrays = (length) => Math.max(3, length * 0.01);

export const positionsOf = (scripts) => scripts.flatMap(({ transform }) => xyz(transform.position));
export const headingsOf = (scripts) => scripts.flatMap(({ transform }) => xyz(transform.forward));
export const fieldOf = (scripts, name) => scripts.map((script) => script[name]);
export const xyz = ({ x, y, z }) => [x, y, z];

/** Throws unless the scripts' tally is the twin's, number by number. */
export function compareTallies(actual, expected) {
  for (const [name, numbers] of Object.entries(expected)) {
    if (actual[name].length !== numbers.length) {
      throw new Error(`expected ${numbers.length} numbers for "${name}", and the scripts have ${actual[name].length}`);
    }
    const strays = [...numbers.keys()].filter((at) => !(Math.abs(actual[name][at] - numbers[at]) <= TOLERANCE));
    if (strays.length > allowedStrays(numbers.length)) {
      const [at] = strays;
      throw new Error(
        `expected the twin's "${name}", and ${strays.length} of ${numbers.length} numbers differ: number ${at} is ${actual[name][at]}, not ${numbers[at]}`,
      );
    }
  }
}
