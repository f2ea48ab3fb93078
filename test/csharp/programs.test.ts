import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { World } from 'playerloop';
import { describe, expect, inject, test } from 'vitest';
import { compile, load, typeErrorsOf } from './compile.js';
import { programs } from './programs/catalog.js';

const compiled = new Map();

function compileProgram(program) {
  const sources = Object.fromEntries(program.files.map((path) => [basename(path), readFileSync(path, 'utf8')]));
  if (!compiled.has(program)) compiled.set(program, compile(sources, program));
  return compiled.get(program);
}

async function printedBy(program) {
  const { compilation, emitter } = program;
  const main = (await load(program))[emitter.exportOf(compilation.entryPoints[0].container).exportPath].Main;
  const lines = [];
  const world = new World({ onLog: ({ message }) => lines.push(message) });
  try {
    let isRunning = true;
    const running = Promise.resolve(main([])).finally(() => {
      isRunning = false;
    });
    for (let frame = 0; isRunning && frame < 200; frame++) await world.stepAsync(1 / 60);
    await running;
  } finally {
    world.dispose();
  }
  return `${lines.join('\n')}\n`;
}

describe('a C# program prints what it does under .NET', () => {
  test.for(programs)('$name', async (program) => {
    const result = compileProgram(program);
    expect(result.errors).toEqual([]);
    expect(await printedBy(result)).toBe(readFileSync(program.expected, 'utf8').replaceAll('\r\n', '\n'));
  });
});

test.skipIf(inject('compiled'))('all the programs type-check', () => {
  expect(typeErrorsOf(Object.fromEntries(programs.map((each) => [each.name, compileProgram(each)])))).toEqual([]);
});
