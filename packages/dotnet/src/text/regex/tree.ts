/** A pattern, as the parser hands it to the translator. */
export type Part =
  /** `unit` matches one UTF-16 unit and `anchor` none. Their source is JavaScript's. */
  | { readonly kind: 'unit' | 'anchor'; readonly source: string }
  | { readonly kind: 'sequence' | 'choice'; readonly parts: readonly Part[] }
  | Repeat
  /** A group's name is its number in digits, unless it was given another. */
  | { readonly kind: 'capture'; readonly name: string; readonly body: Part }
  | { readonly kind: 'look'; readonly opening: string; readonly body: Part }
  | { readonly kind: 'atomic'; readonly body: Part }
  | { readonly kind: 'reference'; readonly name: string; readonly ignoresCase: boolean }
  | { readonly kind: 'condition'; readonly test: Part; readonly yes: Part; readonly no: Part };

export interface Repeat {
  readonly kind: 'repeat';
  readonly body: Part;
  readonly min: number;
  readonly max: number;
  readonly isLazy: boolean;
}

export function canBeEmpty(part: Part): boolean {
  switch (part.kind) {
    case 'unit':
      return false;
    case 'sequence':
      return part.parts.every(canBeEmpty);
    case 'choice':
      return part.parts.some(canBeEmpty);
    case 'repeat':
      return part.min === 0 || canBeEmpty(part.body);
    case 'capture':
    case 'atomic':
      return canBeEmpty(part.body);
    case 'condition':
      return canBeEmpty(part.yes) || canBeEmpty(part.no);
    default:
      return true;
  }
}

/** Whether it tries to match nothing before it has tried all else. */
export function prefersEmpty(part: Part): boolean {
  if (!canBeEmpty(part)) return false;
  if (part.kind === 'choice' && part.parts.slice(0, -1).some(canBeEmpty)) return true;
  if (part.kind === 'sequence' || part.kind === 'choice') return part.parts.some(prefersEmpty);
  if (part.kind === 'repeat') return part.isLazy || prefersEmpty(part.body);
  return part.kind === 'capture' && prefersEmpty(part.body);
}
