/** The nearest 32-bit float, as C#'s `(float)x` gives it. */
export const float: (value: number) => number = Math.fround;
