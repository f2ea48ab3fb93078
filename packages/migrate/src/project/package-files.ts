import { existsSync, readFileSync } from 'node:fs';
import type { OutputFile } from '../unity/index.js';

const json = (path: string, value: object): OutputFile => ({ path, text: `${JSON.stringify(value, null, 2)}\n` });

/**
 * The package.json and tsconfig.json under which the output runs and type-checks. playerloop is not listed: it is on no
 * registry, so a version range would fail to install, or install a stranger's package.
 */
export function packageFiles(folderName: string): OutputFile[] {
  // From dist, and from the sources.
  const places = ['../../../package.json', '../../../../package.json'].map((path) => new URL(path, import.meta.url));
  const own = JSON.parse(readFileSync(places.find(existsSync) as URL, 'utf8'));
  return [
    json('package.json', {
      name:
        folderName
          .toLowerCase()
          .replace(/[^a-z\d]+/g, '-')
          .replace(/^-|-$/g, '') || 'game',
      private: true,
      type: 'module',
      scripts: { start: 'playerloop run .', view: 'playerloop view .', check: 'tsc' },
      devDependencies: { typescript: own.devDependencies.typescript },
    }),
    json('tsconfig.json', {
      compilerOptions: {
        target: 'es2022',
        lib: ['es2023', 'dom'],
        types: [],
        module: 'nodenext',
        resolveJsonModule: true,
        strict: true,
        // In C#, any reference may be null.
        strictNullChecks: false,
        strictPropertyInitialization: false,
        skipLibCheck: true,
        noEmit: true,
      },
    }),
  ];
}
