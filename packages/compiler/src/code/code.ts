/* What a function is compiled to: simple statements, each of which does one thing to constants and temporaries. */

/** A variable of the compiled code. It is assigned once, or once on each path into a point where paths join. */
export class Temp {
  constructor(
    /** The user's name for what it holds, for whoever reads it in a debugger. */
    public hint: string,
    /** A number starts as 0: V8 would box one that may also be undefined. */
    readonly isNumber: boolean,
  ) {}
}

/** A module-level name that is declared only if compiled code uses it. */
export class Link {
  constructor(
    readonly name: string,
    /** Asked for once, when the module is written. */
    readonly declare: () => void,
  ) {}
}

/** A range of the user's source, with the compiler's changes within it. */
export class Excerpt {
  constructor(
    readonly start: number,
    readonly end: number,
    /** Leaves out the change to this very range, for that change's own use. */
    readonly bare = false,
  ) {}
}

/** Marks what follows as compiled from this offset in the source. */
export class Origin {
  constructor(
    readonly offset: number,
    /** The file, if it is not the one that is being compiled. */
    readonly file?: { readonly path: string; readonly text: string },
    /** For inlined code of another file, the offset of the call in this one. */
    readonly callOffset = offset,
  ) {}
}

export type Piece = string | Temp | Link | Excerpt | Origin;
export type Code = readonly Piece[];

/** Builds code: js`${a} + ${b}`. */
export function js(texts: TemplateStringsArray, ...parts: (Piece | Code)[]): Code {
  const code: Piece[] = [texts[0]];
  for (let i = 0; i < parts.length; i++) {
    const part = parts[i];
    if (Array.isArray(part)) code.push(...part);
    else code.push(part as Piece);
    code.push(texts[i + 1]);
  }
  return code;
}

export function commaList(items: readonly (Piece | Code)[]): Code {
  return items.flatMap((item, index) => (index === 0 ? js`${item}` : js`, ${item}`));
}

export function literal(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value !== 'number') return value === undefined ? '(void 0)' : String(value);
  if (!Number.isFinite(value)) return `(${Math.sign(value) || 0} / 0)`;
  return value < 0 || Object.is(value, -0) ? `(-${-value})` : String(value);
}

/** What `playerloop explain` should know of a statement. */
export type Note =
  | {
      readonly kind: 'allocation';
      readonly what: string;
      readonly reason: string;
      /** Whether the object was virtual until here, and the `new` expression that made it. */
      readonly escapes?: boolean;
      readonly site?: string;
    }
  | { readonly kind: 'inlined' | 'reused' | 'borrowed'; readonly name: string }
  | { readonly kind: 'virtual'; readonly count: number };

export type Block = Statement[];

export type Statement = { readonly at: Origin } & (
  | { readonly kind: 'assign'; readonly target: Temp; readonly code: Code; readonly pure: boolean }
  /** Any other simple statement. */
  | { readonly kind: 'do'; readonly code: Code; readonly throws?: boolean }
  | { readonly kind: 'if'; readonly code: Code; readonly blocks: [Block, Block]; readonly rare?: 0 | 1 }
  /** Blocks that each follow a head, such as `for (;;)`, `try` or nothing. */
  | {
      readonly kind: 'blocks';
      readonly heads: Code[];
      readonly blocks: Block[];
      readonly label?: Label;
      /** Whether it is a statement of the user's, which may declare variables, and which a debugger stops at. */
      readonly isScope?: boolean;
    }
  | { readonly kind: 'break'; readonly label: Label }
  | { readonly kind: 'note'; readonly note: Note }
);

/** The end of a block, which `break` goes to. */
export type Label = object;

export function blocksOf(statement: Statement): readonly Block[] {
  return 'blocks' in statement ? statement.blocks : [];
}

/** The code of a statement itself, without that in its blocks. */
export function codeOf(statement: Statement): Code {
  if (statement.kind === 'blocks') return statement.heads.flat();
  return 'code' in statement ? statement.code : [];
}

/** Visits each statement. With `usualOnly` it skips the branches for wrong guesses and for errors. */
export function forEachStatement(block: Block, visit: (statement: Statement) => void, usualOnly = false): void {
  for (const statement of block) {
    visit(statement);
    for (const [index, inner] of blocksOf(statement).entries()) {
      const isRare = statement.kind === 'if' && (statement.rare === index || alwaysThrows(inner));
      if (!(usualOnly && isRare)) forEachStatement(inner, visit, usualOnly);
    }
  }
}

function alwaysThrows(block: Block): boolean {
  return block.some(
    (each) => 'throws' in each || (each.kind === 'blocks' && each.label && alwaysThrows(each.blocks[0])),
  );
}

/** A measure of the bytecode that a block takes. */
export function sizeOf(block: Block): number {
  let size = 0;
  forEachStatement(block, (statement) => {
    if ('code' in statement) size += statement.code.length > 3 ? 1 : 0.25;
  });
  return size;
}
