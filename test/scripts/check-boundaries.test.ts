import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';

/** Runs the check on packages given as { name: [allowed siblings, source] }. */
function check(packages) {
  const root = mkdtempSync(join(tmpdir(), 'playerloop-boundaries-'));
  for (const [name, [siblings, source, layer = '']] of Object.entries(packages)) {
    const folder = join(root, 'packages', name);
    const imports = Object.fromEntries(siblings.map((sibling) => [`#${sibling}`, `@playerloop/${sibling}`]));
    mkdirSync(join(folder, 'src', layer), { recursive: true });
    writeFileSync(join(folder, 'package.json'), JSON.stringify({ imports }));
    writeFileSync(join(folder, 'src', layer, 'index.ts'), source);
  }
  const result = spawnSync(process.execPath, ['scripts/check-boundaries.js', root], { encoding: 'utf8' });
  rmSync(root, { recursive: true });
  return result;
}

test('allowed imports pass', () => {
  expect(check({ math: [[], ''], facade: [['math'], "import {\n  a,\n} from '#math';"] }).status).toBe(0);
});

test.each([
  ["export * from '#facade';", /"#facade" is not among/],
  ["import type {\n  A,\n} from '../../facade/src/index.js';", /leaves its package/],
  ["import 'node:fs';", /portable/],
])('%j is refused', (source, message) => {
  expect(check({ math: [[], source], facade: [[], ''] })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(message),
  });
});

test('a layer may import from those below it, and not even a type from one above', () => {
  expect(check({ facade: [[], "import '../base/a.js';", 'objects'] }).stderr).toBe('');
  expect(check({ facade: [[], "import type { A } from '../scenes/a.js';", 'objects'] }).stderr).toMatch(/higher layer/);
});

test('a cycle of packages is refused', () => {
  const { status, stderr } = check({ math: [['facade'], ''], facade: [['math'], ''] });
  expect(stderr).toMatch(/math > facade > math/);
  expect(status).toBe(1);
});
