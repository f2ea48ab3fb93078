// The build's step after tsc. It compiles the engine's hot modules, and writes `playerloop/internal`, through which
// the engine's code that is inlined into scripts reaches the names around it.
import { writeFileSync } from 'node:fs';
import { basename, dirname, relative, resolve } from 'node:path';
import { transformSync } from 'esbuild';
import { buildHelpers, compileEngine } from '../dist/compiler/index.js';

const tsconfigRaw = { compilerOptions: { verbatimModuleSyntax: true, useDefineForClassFields: true } };
const entry = [];
for (const { name, path, code, map, internalNames } of compileEngine()) {
  const file = `dist/${name}.js`;
  const sourceOf = (source) => relative(dirname(file), source).replaceAll('\\', '/');
  const own = map && JSON.parse(map);
  const earlier = own && btoa(JSON.stringify({ ...own, sources: own.sources.map(sourceOf), sourcesContent: [] }));
  const result = transformSync(own ? `${code}\n//# sourceMappingURL=data:application/json;base64,${earlier}` : code, {
    loader: 'ts',
    target: 'es2022',
    tsconfigRaw,
    sourcefile: sourceOf(path),
    sourcemap: 'external',
    sourcesContent: false,
  });
  writeFileSync(file, `${result.code}//# sourceMappingURL=${basename(file)}.map\n`);
  writeFileSync(`${file}.map`, result.map);
  entry.push(`export { ${internalNames.join(', ')} } from './${name}.js';\n`);
}
writeFileSync('dist/internal-names.js', entry.join(''));
const helpers = buildHelpers(resolve('scripts/common-calls.ts'), './internal-names.js');
const { code } = transformSync(`export * from './internal-names.js';\n${helpers}`, {
  minifyWhitespace: true,
  lineLimit: 120,
});
writeFileSync('dist/internal.js', code);
