import { createRequire } from 'node:module';
import type { OutputFile } from '#importer';

const json = (path: string, value: object): OutputFile => ({ path, text: `${JSON.stringify(value, null, 2)}\n` });

/**
 * The package.json and tsconfig.json under which the output runs and type-checks. playerloop is not listed: it is on no
 * registry, so a version range would fail to install, or install a stranger's package.
 */
export function packageFiles(folderName: string): OutputFile[] {
  const own = createRequire(import.meta.url)(
    import.meta.url.endsWith('.ts') ? '../../../package.json' : '../../package.json',
  );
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
