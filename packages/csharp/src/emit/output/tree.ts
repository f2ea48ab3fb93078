/** The TypeScript that is written out. It has no parentheses, which the printer adds, and its types are plain text. */

export type Expression =
  /** An identifier, a keyword or a literal, as it is printed. */
  | { kind: 'word'; text: string }
  | { kind: 'template'; parts: (string | Expression)[] }
  | { kind: 'member'; object: Expression; name: string }
  | { kind: 'index'; object: Expression; index: Expression }
  | { kind: 'call' | 'new'; callee: Expression; typeArguments?: string[]; args: Expression[] }
  /** The `a?.` that a member, index or call goes on from. */
  | { kind: 'optional'; operand: Expression }
  /** Also `yield`, `typeof` and `...`. */
  | { kind: 'prefix' | 'postfix'; operator: string; operand: Expression }
  | { kind: 'binary' | 'assignment'; operator: string; left: Expression; right: Expression }
  | { kind: 'conditional'; test: Expression; whenTrue: Expression; whenFalse: Expression }
  | { kind: 'cast'; operand: Expression; type: string }
  | { kind: 'sequence'; items: Expression[] }
  | { kind: 'array'; items: (Expression & Comments)[] }
  | { kind: 'object'; entries: ({ key: string; value: Expression } & Comments)[] }
  | { kind: 'arrow'; signature: Signature; body: Expression | Statement[] }
  | { kind: 'generator'; signature: Signature; body: Statement[] };

export interface Parameter {
  /** With its `...` or `?`. */
  name: string;
  type?: string;
  value?: Expression;
}

export interface Signature {
  typeParameters?: string[];
  parameters: Parameter[];
  returns?: string;
}

export interface Comments {
  /** Lines above, with their delimiters. An empty one is a blank line. */
  leading?: string[];
  trailing?: string[];
}

export interface Variable {
  name: string;
  type?: string;
  value?: Expression;
}

export interface Case extends Comments {
  /** Undefined stands for `default`. */
  tests: (Expression | undefined)[];
  body: Statement[];
}

/** Classes and their members are statements too, since all are laid out alike. */
export type Statement = Comments &
  (
    | { kind: 'comments' }
    | { kind: 'expression'; expression: Expression }
    | { kind: 'variables'; keyword: string; variables: Variable[] }
    /** `return`, `throw`, `break` or `continue`. */
    | { kind: 'jump'; keyword: string; value?: Expression }
    | { kind: 'if'; test: Expression; whenTrue: Statement[]; whenFalse?: Statement[]; isBare?: boolean }
    | { kind: 'while' | 'do'; test: Expression; body: Statement[] }
    | { kind: 'for'; start?: Statement; test?: Expression; steps: Expression[]; body: Statement[] }
    | { kind: 'forOf'; variable: string; items: Expression; body: Statement[] }
    | { kind: 'switch'; value: Expression; cases: Case[] }
    | { kind: 'try'; body: Statement[]; caught?: { name?: string; body: Statement[] }; finally?: Statement[] }
    | { kind: 'labeled'; label: string; statement: Statement }
    /** Braces after any `head`: a block, a class, an interface, an enum or a static block. */
    | { kind: 'block'; head?: string | (string | Expression)[]; body: Statement[] }
    /** A function, method, accessor or constructor. `head` has its modifiers and name. */
    | { kind: 'function'; head: string; signature: Signature; body?: Statement[] }
    /** A field, a type alias or, with a comma as its `end`, an enum's member. */
    | { kind: 'field'; head: string; type?: string; value?: Expression; end?: string }
    | { kind: 'import'; isType: boolean; names: string[]; from: string }
  );
