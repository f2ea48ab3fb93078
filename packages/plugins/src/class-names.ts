/** It looks back from `class`. Looking ahead from each word takes quadratic time on a long one, such as a source map. */
const className = /\bclass\b(?:(?<=([\p{ID_Continue}$]+)\s*=\s*class))?(?:\s+(?!extends\b)([\p{ID_Continue}$]+))?/gu;

/**
 * Whether esbuild renamed a class, as it does one that shadows another name (`Rocket2`) or whose syntax it lowers
 * (`_Rocket`). Its `keepNames` undoes that but makes each closure slow to create, so it is for those rare files alone.
 */
export function renamesAClass(input: string, output: string): boolean {
  const classNames = (text: string) => Array.from(text.matchAll(className), ([, variable, own]) => own ?? variable);
  const written = new Set(classNames(input));
  return classNames(output).some((name) => name !== undefined && !written.has(name));
}
