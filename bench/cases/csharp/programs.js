import { strictEqual } from 'node:assert';
import { fileURLToPath } from 'node:url';

/** Each is a class in `programs` with a `static string Run()`, and `result` is what that gives on Mono. */
export const PROGRAMS = [
  { program: 'Particles', work: 'Bodies and sparks in arrays of structs, with `Vector3`.', result: '269 2649 29' },
  { program: 'Caves', work: 'A cellular automaton, a flood fill and diffusion, on `T[,]`.', result: '6 7185 528' },
  {
    program: 'Paths',
    work: 'A* on dictionaries and hash sets, with `Vector2Int` and tuple keys.',
    result: '38 1474 151',
  },
  { program: 'Cloth', work: 'Verlet cloth, with a vector struct and operators of its own.', result: '661 -349 558' },
  {
    program: 'Village',
    work: 'Agents that choose with LINQ, work in iterators and raise events.',
    result: '4660 186 117137 villager 20,villager 30,villager 3',
  },
  {
    program: 'Hashes',
    work: 'SplitMix, xorshift, FNV and Zobrist hashing, on `long` and `ulong`.',
    result: '16930543143208783701 13477786 10608',
  },
];

export const pathOf = (file) => fileURLToPath(new URL(file, import.meta.url));

/** Every row is held to the same result. */
export function checkResult(name, actual) {
  strictEqual(actual, PROGRAMS.find(({ program }) => program === name).result);
}
