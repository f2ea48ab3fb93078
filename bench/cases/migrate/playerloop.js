import { deepEqual } from 'node:assert/strict';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { migrate } from '../../../dist/migrate/index.js';
import { sourceFolder } from '../migration.js';

const scripts = ['epidemic/', 'apiary/Assets/Scripts/'].flatMap((path) => {
  const folder = new URL(`../../../examples/${path}`, import.meta.url);
  const names = readdirSync(folder).filter((name) => name.endsWith('.cs'));
  return names.map((name) => [name, readFileSync(new URL(name, folder), 'utf8')]);
});

export default function setUp({ count }) {
  const files = {};
  for (let copy = 0, lines = 0; lines < count; copy++) {
    for (const [name, text] of scripts) {
      files[`${copy}/${name}`] = `namespace Copy${copy} {\n${text}}\n`;
      lines += text.split('\n').length + 1;
    }
  }
  const { source, out } = sourceFolder(files);
  let summary;
  return {
    async frame() {
      rmSync(out, { recursive: true, force: true });
      summary = (await migrate(source, out)).report.summary;
    },
    check: () => deepEqual([summary.complete, summary.lines >= count], [Object.keys(files).length, true]),
  };
}
