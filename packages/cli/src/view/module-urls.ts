import { codeTestFor } from '#plugins';

const urlUse = /new URL\(\s*(['"])([^'"\n]+)\1\s*,\s*import\.meta\.url\s*,?\s*\)|import\.meta\.url/g;

/**
 * Gives a module that will be bundled `ownUrl`, relative to the bundle, as its `import.meta.url`. `bundledName` says
 * what the bundle calls a file that a `new URL` names, if it holds it. Strings, comments and line numbers stay as they are.
 */
export async function withModuleUrls(
  text: string,
  ownUrl: string,
  bundledName: (written: string) => string | undefined,
): Promise<string> {
  const isCode = await codeTestFor(text);
  const code = text.replace(urlUse, (whole: string, _, written: string | undefined, start: number) => {
    const at = whole.lastIndexOf('import.meta.url');
    if (!isCode(start + at)) return whole;
    const name = written && bundledName(written);
    if (name) return `$bundled(${JSON.stringify(name)})${'\n'.repeat(whole.split('\n').length - 1)}`;
    return `${whole.slice(0, at)}$urlOfThisOne()${whole.slice(at + 'import.meta.url'.length)}`;
  });
  return `${code}
function $bundled(name) { return new URL(name, import.meta.url); }
function $urlOfThisOne() { return $bundled(${JSON.stringify(ownUrl)}).href; }
`;
}
