import { type Block, blocksOf, type Code, codeOf, type Label, type Piece, type Statement, Temp } from './code.js';
import { compact } from './compact.js';
import { isEmpty } from './simplify.js';

/** A statement's block, and its index there. */
type Position = readonly [Block, number];

/**
 * Prints a block as JavaScript. Temporaries share variables where they can, as each variable takes room in V8's frame and
 * in every generator. `marker` makes a name that the user's code does not have.
 */
export function print(body: Block, marker: string): Code {
  compact(body);
  return new Printer(body, marker).pieces;
}

class Printer {
  readonly pieces: Piece[] = [];
  readonly #marker: string;
  readonly #names = new Map<Temp | Label, string>();
  /** For each temporary, the path to its first use within the smallest block that holds all its uses. */
  readonly #homes = new Map<Temp, Position[]>();
  readonly #declaredBefore = new Map<Statement, Temp[]>();
  readonly #lastUses = new Map<Temp, Position[]>();
  readonly #deadAfter = new Map<Statement, Temp[]>();
  /** The names in scope whose temporaries are dead. */
  #spare: string[] = [];
  readonly #targets = new Set<Label>();

  constructor(body: Block, marker: string) {
    this.#marker = marker;
    this.#survey(body, []);
    const add = (lists: Map<Statement, Temp[]>, [block, index]: Position, temp: Temp) =>
      lists.set(block[index], [...(lists.get(block[index]) ?? []), temp]);
    for (const [temp, path] of this.#homes) {
      add(this.#declaredBefore, path[path.length - 1], temp);
      add(this.#deadAfter, (this.#lastUses.get(temp) as Position[])[path.length - 1], temp);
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
    this.#lastUses.set(temp, path);
    let shared = 1;
    while (shared < home.length && home[shared][0] === path[shared]?.[0]) shared++;
    this.#homes.set(temp, shared < home.length ? home.slice(0, shared) : home);
  }

  #block(block: Block, indent: string): void {
    const inScope = new Set<string>();
    const declare = (temp: Temp) => {
      const spare = temp.hint ? undefined : this.#spare.pop();
      if (spare) this.#names.set(temp, spare);
      else inScope.add(this.#name(temp));
      return spare ? '' : 'let ';
    };
    for (const statement of block) {
      if (statement.kind === 'note') continue;
      const declared = this.#declaredBefore.get(statement) ?? [];
      const own = isDeclaration(statement, declared) ? statement.target : undefined;
      const starts = declared.flatMap((temp) => {
        const keyword = temp === own ? '' : declare(temp);
        if (temp === own || (!keyword && isAlwaysAssigned(statement, temp))) return [];
        return `${keyword}${this.#name(temp)}${temp.isNumber ? ' = 0' : keyword ? '' : ' = void 0'};`;
      });
      if (starts.length > 0) this.pieces.push(`\n${indent}`, statement.at, starts.join(' '));
      this.#statement(statement, indent, own ? declare(own) : '');
      for (const temp of this.#deadAfter.get(statement) ?? []) if (!temp.hint) this.#spare.push(this.#name(temp));
    }
    this.#spare = this.#spare.filter((name) => !inScope.has(name));
  }

  #statement(statement: Statement, indent: string, keyword: string): void {
    const start = () => this.pieces.push(`\n${indent}`, statement.at);
    switch (statement.kind) {
      case 'assign':
        start();
        this.#code([keyword, statement.target, ' = ', ...statement.code, ';']);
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

/** Whether an `if` gives the temporary a value in both branches. */
function isAlwaysAssigned(statement: Statement, temp: Temp): boolean {
  const assigns = (each: Statement) => each.kind === 'assign' && each.target === temp;
  return statement.kind === 'if' && statement.blocks.every((block) => block.some(assigns));
}
