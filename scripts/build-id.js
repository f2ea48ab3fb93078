// Writes a digest of the built code, by which the compiler's cache tells one build from another.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

const hash = createHash('sha256');
for (const name of readdirSync('dist', { recursive: true }).sort()) {
  if (name.endsWith('.js')) hash.update(readFileSync(`dist/${name}`));
}
writeFileSync('dist/compiler/build-id.txt', hash.digest('hex'));
