import { pathToFileURL } from 'node:url';
import { locateFile, moduleFile, readSource } from '#files';

/** The source of an expression for the runtime's `JobHost`. */
export const jobHostExpression = "(globalThis[Symbol.for('playerloop.jobHost')] ??= {})";

const namedModule =
  /new URL\((?<!Worker\(\s*new URL\()\s*['"`](?<named>[^'"`\n]+)['"`]\s*,\s*import\.meta\.url\s*,?\s*\)/;
const resolvedModule = /import\.meta\.resolve\(\s*['"`](?<resolved>\.[^'"`\n]+)['"`]\s*\)/;
const ownModule = /import\.meta\.url(?<=\bjob\s*[:=]\s*\{[^{}]*\bmodule\s*:\s*import\.meta\.url)(?=\s*[,}])/;
const mention = new RegExp([namedModule, resolvedModule, ownModule].map(({ source }) => source).join('|'), 'g');

/**
 * Finds where a module names another by URL, as it would a job's, and puts there the URL that `urlFor` gives as an
 * expression. A module that exports nothing holds no kernel, so it is left to the bundler. Lines stay as they are.
 */
export async function withJobUrls(path: string, text: string, urlFor: (module: string) => string): Promise<string> {
  if (!text.includes('import.meta')) return text;
  const isCode = await codeTestFor(text);
  return text.replace(mention, (whole: string, ...rest) => {
    const { named, resolved } = rest.at(-1) as Record<string, string | undefined>;
    if (!isCode(rest.at(-3) + whole.lastIndexOf('import.meta'))) return whole;
    const module = locateFile(new URL(named ?? resolved ?? '', pathToFileURL(path)).href);
    if (!module || !moduleFile.test(module) || !/(^|[;}/])\s*export\b/m.test(readSource(module))) return whole;
    return `new URL(${urlFor(module)}${'\n'.repeat(whole.split('\n').length - 1)})${named ? '' : '.href'}`;
  });
}

/** Whether the `import.meta` at an index is code. In what the lexer cannot read, such as JSX, each counts. */
export async function codeTestFor(text: string): Promise<(index: number) => boolean> {
  const { init, parse } = await import('es-module-lexer');
  await init();
  try {
    const starts = new Set(parse(text)[0].map(({ start }) => start));
    return (index) => starts.has(index);
  } catch {
    return () => true;
  }
}
