import { GameObject, World } from 'playerloop';
import { expect } from 'vitest';
import { compile, load } from './compile.js';

export const usings = `using System; using System.Collections; using System.Collections.Generic; using System.Linq;
using System.Threading.Tasks;
using UnityEngine; using UnityEngine.Events; using UnityEngine.SceneManagement; using Random = UnityEngine.Random;\n`;

/** All that `logsOf` has compiled, for a test that it type-checks. */
export const compiled = {};

/** Attaches the class `Probe`, and gives what is logged in some frames. */
export async function logsOf(source, frames = 1, options = {}) {
  const program = compile(usings + source, options);
  expect(program.errors).toEqual([]);
  compiled[`script${Object.keys(compiled).length}`] = program;
  const { Probe } = await load(program);
  const lines = [];
  const world = new World({ seed: 1, onLog: ({ message }) => lines.push(message) });
  new GameObject('probe', Probe);
  for (let frame = 0; frame < frames; frame++) await world.stepAsync(0.1);
  world.dispose();
  return lines;
}
