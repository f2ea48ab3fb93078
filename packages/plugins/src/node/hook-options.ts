/** What the Vite plugin tells the hooks. It travels in the query of their URL, which every thread gets. */
export interface HookOptions {
  readonly compile: boolean;
  /** Vite's `resolve.alias`, as the source and flags of a regular expression and its replacement. */
  readonly aliases: readonly (readonly [pattern: string, flags: string, replacement: string])[];
}

export function hooksUrl(options: HookOptions): string {
  return `${new URL('../register.js', import.meta.url)}?${new URLSearchParams({ options: JSON.stringify(options) })}`;
}

export function hookOptionsAt(url: string): HookOptions {
  const text = new URL(url).searchParams.get('options');
  return text ? JSON.parse(text) : { compile: true, aliases: [] };
}
