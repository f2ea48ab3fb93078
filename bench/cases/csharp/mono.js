import { execFileSync, spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { scratchFolder } from '../scratch-folder.js';
import { checkResult, pathOf } from './programs.js';

/** A frame is one run in a Mono process that stays alive, so the harness warms it up and times it as any other row. */
export default function setUp({ program }) {
  const assembly = join(scratchFolder(), `${program}.exe`);
  const sources = [`programs/${program}.cs`, 'mono/Main.cs', 'mono/UnityEngine.cs'].map(pathOf);
  execFileSync('mcs', ['-optimize', `-out:${assembly}`, ...sources]);
  const mono = spawn('mono', [assembly, program], { stdio: ['pipe', 'pipe', 'inherit'] });
  const answers = createInterface({ input: mono.stdout })[Symbol.asyncIterator]();
  let result;
  return {
    async frame() {
      mono.stdin.write('\n');
      const { done, value } = await answers.next();
      if (done) throw new Error(`Mono ended while it ran ${program}.`);
      result = value;
    },
    check: () => checkResult(program, result),
    dispose: () => mono.stdin.end(),
  };
}
