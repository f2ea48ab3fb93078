/** How a `Regex` reads its pattern. They can be combined. */
export enum RegexOptions {
  /** As it is written. */
  None = 0,
  /** Whatever the case. */
  IgnoreCase = 1,
  /** `^` and `$` match at each line. */
  Multiline = 2,
  /** Only groups with a name capture. */
  ExplicitCapture = 4,
  /** No effect. */
  Compiled = 8,
  /** `.` matches a line feed too. */
  Singleline = 16,
  /** White space is left out, and `#` starts a comment. */
  IgnorePatternWhitespace = 32,
  /** No effect. */
  CultureInvariant = 512,
}
