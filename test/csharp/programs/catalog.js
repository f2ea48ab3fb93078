// A program is TOPIC/NAME.cs, or a folder TOPIC/NAME of several files. TOPIC/NAME.txt is what it prints under .NET.
// A line such as `// migrate: --float32 --define HARD` gives its options.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('.', import.meta.url));
const entriesOf = (folder) => readdirSync(folder, { withFileTypes: true });

function describe(topic, entry) {
  const path = join(root, topic, entry.name);
  const files = entry.isDirectory() ? readdirSync(path).map((file) => join(path, file)) : [path];
  const options = files.map((file) => /^\/\/ migrate:(.*)/m.exec(readFileSync(file, 'utf8'))?.[1] ?? '').join('');
  const name = `${topic}/${entry.name.replace(/\.cs$/, '')}`;
  return {
    name,
    files,
    expected: join(root, `${name}.txt`),
    float32: options.includes('--float32'),
    defines: [...options.matchAll(/--define (\w+)/g)].map((match) => match[1]),
  };
}

export const programs = entriesOf(root)
  .filter((topic) => topic.isDirectory())
  .flatMap((topic) =>
    entriesOf(join(root, topic.name))
      .filter((entry) => entry.isDirectory() || entry.name.endsWith('.cs'))
      .map((entry) => describe(topic.name, entry)),
  );
