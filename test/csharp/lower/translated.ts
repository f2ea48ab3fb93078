import { expect } from 'vitest';
import { compile } from '../compile.js';

/** The TypeScript for some statements, on one line. `members` are in the same class. */
export function translated(statements, members = '') {
  const { text, errors } = compile(`using System; using System.Collections.Generic; using UnityEngine;
    class Probe { void Run() { ${statements} } void End() { } ${members} }`);
  expect(errors).toEqual([]);
  return /Run\(\): void \{(.*?)\}\s+private End\(\)/s.exec(text)[1].replace(/\s+/g, ' ').trim();
}
