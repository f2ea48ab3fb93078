/** The axes that a movement is measured along. The values are not numbers, so that overloads stay distinct. */
export const Space = { World: 'World', Self: 'Self' } as const;
/** The axes that a movement is measured along. */
export type Space = keyof typeof Space;
