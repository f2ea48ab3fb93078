import { expect, test } from 'vitest';
import { load } from './load.js';
import { inTwoModules, randomScript } from './random-script.js';

const runs = Number(process.env.COMPILER_RUNS ?? 100);
const firstSeed = Number(process.env.COMPILER_SEED ?? 0);

/** All that a program shows: what it logs, what it holds on to, and the world's state after each frame. */
function traceOf({ program, engine }) {
  const { see, trace, kept } = program;
  const world = new engine.World({ seed: 1, onLog: ({ message }) => trace.push(message) });
  const scripts = program.default();
  for (let frame = 0; frame < 6; frame++) {
    world.step(0.02);
    if (frame === 3) kept.push(scripts[0].a);
    if (frame >= 4) for (const { a, b, c, q, flat, n } of scripts) see(a, b, c, q, flat, n, a === b, kept.indexOf(a));
    if (frame >= 4) trace.push(world.stateHash());
  }
  see(...kept.slice(0, 500), engine.Random.value);
  world.dispose();
  // V8 has its own ways to quote a long expression, which the compiler follows only for chains of names and calls.
  const shorten = (line) =>
    line
      .replace(/^(TypeError: )?(?![\w.]+(\(\.\.\.\)[\w.]*)* is).*(\.\w+ is not a function)/, '$3')
      .replace(/ of '(undefined|null|.*[^\w.].*)' as it/, ' as it');
  return trace.map(shorten);
}

test('random scripts do the same with and without the compiler', { timeout: 60_000 + runs * 1000 }, () => {
  const faults = [];
  let [compiledFunctions, allFunctions] = [0, 0];
  for (let seed = firstSeed; seed < firstSeed + runs; seed++) {
    const source = seed % 3 === 0 ? inTwoModules(randomScript(seed)) : randomScript(seed);
    const compiled = load(source, { compiled: true });
    const [got, expected] = [compiled, load(source, { compiled: false })].map(traceOf);
    const at = [...got, 'end'].findIndex((line, i) => line !== (expected[i] ?? 'end'));
    if (at >= 0) faults.push(`seed ${seed}, line ${at}: got ${got[at]}; expected ${expected[at]}`);
    const scripted = compiled.functions.filter(({ name }) => /Update|Start/.test(name));
    for (const { name, leftBecause } of compiled.functions) {
      if (leftBecause && !/nothing to gain|too long|sets the world up/.test(leftBecause))
        faults.push(`seed ${seed}, ${name}: ${leftBecause}`);
    }
    compiledFunctions += scripted.filter(({ code }) => code).length;
    allFunctions += scripted.length;
  }
  expect(faults).toEqual([]);
  expect(compiledFunctions / allFunctions).toBeGreaterThan(0.85);
});
