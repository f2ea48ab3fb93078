/**
 * Whether esbuild renamed a class, as it does one that shadows another name (`Rocket2`) or whose syntax it lowers
 * (`_Rocket`). Its `keepNames` undoes that but makes each closure slow to create, so it is for those rare files alone.
 */
export function renamesAClass(input: string, output: string): boolean {
  const classNames = (text: string) =>
    Array.from(
      text.matchAll(/\bclass\s+([\p{ID_Continue}$]+)|([\p{ID_Continue}$]+)\s*=\s*class\b/gu),
      (found) => found[1] ?? found[2],
    );
  const written = new Set(classNames(input));
  return classNames(output).some((name) => !written.has(name));
}
