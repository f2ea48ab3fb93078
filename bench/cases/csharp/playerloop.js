import { readFileSync } from 'node:fs';
import { importMigrated } from '../migration.js';
import { checkResult, pathOf } from './programs.js';

export default async function setUp({ program, checkout }) {
  const source = readFileSync(pathOf(`programs/${program}.cs`), 'utf8');
  const classes = await importMigrated({ [`${program}.cs`]: source }, checkout);
  let result;
  return {
    frame() {
      result = classes[program].Run();
    },
    check: () => checkResult(program, result),
  };
}
