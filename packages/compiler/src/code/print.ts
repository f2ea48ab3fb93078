import { type Block, blocksOf, type Code, codeOf, type Label, type Piece, type Statement, Temp } from './code.js';
import { isEmpty } from './simplify.js';

/** A statement's block, and its index there. */
type Position = readonly [Block, number];

/**
 * Spells a block out as JavaScript. Each temporary is declared in the smallest block that uses it, so that V8 can give
 * its register to another. `marker` makes a name that the user's code does not have.
 */
export function print(body: Block, marker: string): Code {
  return new Printer(body, marker).pieces;
}

class Printer {
  readonly pieces: Piece[] = [];
  readonly #marker: string;
  readonly #names = new Map<Temp | Label, string>();
  /** For each temporary, the way down to the first statement of the smallest block that holds all its uses. */
  readonly #homes = new Map<Temp, Position[]>();
  readonly #declaredBefore = new Map<Statement, Temp[]>();
  readonly #targets = new Set<Label>();

  constructor(body: Block, marker: string) {
    this.#marker = marker;
    this.#survey(body, []);
    for (const [temp, path] of this.#homes) {
      const [block, index] = path[path.length - 1];
      this.#declaredBefore.set(block[index], [...(this.#declaredBefore.get(block[index]) ?? []), temp]);
    }
    this.#block(body, '  ');
  }

  #survey(block: Block, above: Position[]): void {
    for (const [index, statement] of block.entries()) {
      const path: Position[] = [...above, [block, index]];
      if (statement.kind === 'break') this.#targets.add(statement.label);
      if (statement.kind === 'assign') this.#use(statement.target, path);
      for (const piece of codeOf(statement)) if (piece instanceof Temp) this.#use(piece, path);
      for (const inner of blocksOf(statement)) this.#survey(inner, path);
    }
  }

  #use(temp: Temp, path: Position[]): void {
    const home = this.#homes.get(temp) ?? path;
    let shared = 1;
    while (shared < home.length && home[shared][0] === path[shared]?.[0]) shared++;
    this.#homes.set(temp, shared < home.length ? home.slice(0, shared) : home);
  }

  #block(block: Block, indent: string): void {
    for (const statement of block) {
      if (statement.kind === 'note') continue;
      const declared = this.#declaredBefore.get(statement) ?? [];
      const own = isDeclaration(statement, declared) ? statement.target : undefined;
      const early = declared
        .filter((temp) => temp !== own)
        .map((temp) => this.#name(temp) + (temp.isNumber ? ' = 0' : ''));
      if (early.length > 0) this.pieces.push(`\n${indent}`, statement.at, `let ${early.join(', ')};`);
      this.#statement(statement, indent, own !== undefined);
    }
  }

  #statement(statement: Statement, indent: string, declares: boolean): void {
    const start = () => this.pieces.push(`\n${indent}`, statement.at);
    switch (statement.kind) {
      case 'assign':
        start();
        this.#code([declares ? 'let ' : '', statement.target, ' = ', ...statement.code, ';']);
        break;
      case 'do':
        start();
        this.#code([...statement.code, ';']);
        break;
      case 'break':
        start();
        this.pieces.push(`break ${this.#name(statement.label)};`);
        break;
      case 'if': {
        const [first, second] = statement.blocks;
        start();
        this.#code(isEmpty(first) ? ['if (!(', ...statement.code, ')) '] : ['if (', ...statement.code, ') ']);
        this.#braces(isEmpty(first) ? second : first, indent);
        if (isEmpty(first) || isEmpty(second)) break;
        this.pieces.push(' else ');
        this.#braces(second, indent);
        break;
      }
      case 'blocks':
        start();
        if (statement.label && this.#targets.has(statement.label)) this.pieces.push(`${this.#name(statement.label)}: `);
        for (const [index, block] of statement.blocks.entries()) {
          this.#code(statement.heads[index]);
          this.#braces(block, indent);
        }
    }
  }

  #braces(block: Block, indent: string): void {
    this.pieces.push('{');
    this.#block(block, `${indent}  `);
    this.pieces.push(`\n${indent}}`);
  }

  #code(code: Code): void {
    for (const piece of code) this.pieces.push(piece instanceof Temp ? this.#name(piece) : piece);
  }

  #name(named: Temp | Label): string {
    const hint = named instanceof Temp ? named.hint : 'end';
    const name = this.#names.get(named) ?? `${hint}${this.#marker}${this.#names.size}`;
    this.#names.set(named, name);
    return name;
  }
}

function isDeclaration(statement: Statement, declared: readonly Temp[]): statement is Statement & { kind: 'assign' } {
  return (
    statement.kind === 'assign' && declared.includes(statement.target) && !statement.code.includes(statement.target)
  );
}
