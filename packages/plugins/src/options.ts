/** The options of the plugins for Vite and esbuild. */
export interface PluginOptions {
  /** Whether scripts go through the script compiler. Jobs work either way. The default is true. */
  readonly compile?: boolean;
}
