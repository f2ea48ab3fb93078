import fc from 'fast-check';
import * as playerloop from 'playerloop';
import { expect, test } from 'vitest';
import { BitecsAnswers, NaiveAnswers } from './bitecs-answers.js';
import { run } from './interpreter.js';
import { violations } from './invariants.js';
import * as naive from './naive/index.js';
import { callbacks, occasions, programs } from './programs.js';

// For a longer hunt: MODEL_RUNS=50000 MODEL_SEED=7 npx vitest run test/model
const numRuns = Number(process.env.MODEL_RUNS ?? 500);
const seed = Number(process.env.MODEL_SEED ?? 1);
const timeout = 200 * numRuns;

test('random programs leave the same trace in the runtime as in the naive model', { timeout }, () => {
  const agrees = fc.property(programs, (program) => {
    const [actual, expected] = [run(program, playerloop), run(program, naive)];
    if (actual.join('\n') !== expected.join('\n')) expect(actual).toEqual(expected);
  });
  fc.assert(agrees, { seed, numRuns });
});

test("in random programs bitecs's queries, observers and entityExists agree with the naive model", { timeout }, () => {
  const agrees = fc.property(programs, (program) => {
    const [actual, expected] = [run(program, playerloop, BitecsAnswers), run(program, naive, NaiveAnswers)];
    if (actual.join('\n') !== expected.join('\n')) expect(actual).toEqual(expected);
  });
  fc.assert(agrees, { seed: seed + 2, numRuns: Math.ceil(numRuns / 2) });
});

test('in random programs every script lives a well-formed life', { timeout }, () => {
  const has = Object.fromEntries(callbacks.map((name) => [name, true]));
  const wellFormed = fc.property(programs, (program) => {
    const classes = program.classes.map((description) => ({ ...description, has, startYields: null }));
    expect(violations(run({ ...program, classes }, playerloop))).toEqual([]);
  });
  fc.assert(wellFormed, { seed: seed + 1, numRuns: Math.ceil(numRuns / 3) });
});

test('the programs reach every occasion, refusal and kind of wait, and fail only on purpose', () => {
  const lines = fc.sample(programs, { seed, numRuns: 100 }).flatMap((program) => run(program, naive));
  const text = lines.join('\n');
  const waits = 'value seconds realtime fixedUpdate endOfFrame until child started handle operation promise'.split(' ');
  const wanted = [
    ...occasions.map((name) => `\\.${name} .*\n.* > `),
    ...['activate', 'reparent', 'add', 'start', 'stopHandle', 'send'].map((kind) => `> ${kind} .*\n.* error`),
    ...waits.map((kind) => `after ${kind} `),
    ...['\\(Clone\\) in scene', 'in DontDestroyOnLoad', 'unloaded scene', 'loaded scene. Additive'],
  ];
  expect(wanted.filter((pattern) => !new RegExp(pattern).test(text))).toEqual([]);
  // Restarting an iterator from inside itself is the one mistake that a program can make.
  expect(lines.filter((line) => /exception (?!.*already running)/.test(line))).toEqual([]);
});
