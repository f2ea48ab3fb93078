/**
 * Expressions as Prettier's layout commands. Parsing finished text with Prettier's `format` would cost several times
 * the whole migration, so only its line breaker is used.
 */
import { builders } from 'prettier/doc';
import { isIdentifier, quote, templateText } from './text.js';
import type { Comments, Expression, Signature, Statement, Variable } from './tree.js';

export type Doc = builders.Doc;
type Of<Kind> = Expression & { kind: Kind };

const { breakParent, conditionalGroup, fill, group, hardline, ifBreak, indent, join, line, lineSuffix, softline } =
  builders;

const levels = [
  '??',
  '||',
  '&&',
  '|',
  '^',
  '&',
  '== != === !==',
  '< > <= >= instanceof in',
  '<< >> >>>',
  '+ -',
  '* / %',
];
const binaryPrecedence = new Map(levels.flatMap((level, at) => level.split(' ').map((symbol) => [symbol, at + 3])));
const [assignmentLevel, conditionalLevel, relationLevel, prefixLevel, postfixLevel, atomLevel] = [1, 2, 10, 14, 15, 16];

function precedenceOf(code: Expression): number {
  switch (code.kind) {
    case 'sequence':
      return 0;
    case 'assignment':
    case 'arrow':
    case 'generator':
      return assignmentLevel;
    case 'conditional':
      return conditionalLevel;
    case 'binary':
      return binaryPrecedence.get(code.operator) as number;
    case 'cast':
      return relationLevel;
    case 'prefix':
      return code.operator.startsWith('yield') || code.operator === '...' ? assignmentLevel : prefixLevel;
    case 'postfix':
      return postfixLevel;
    default:
      return atomLevel;
  }
}

/** Where JavaScript demands parentheses, or a reader would want them. */
function needsParentheses(operand: Expression, operator: string, isRight: boolean): boolean {
  const [inner, outer] = [precedenceOf(operand), binaryPrecedence.get(operator) as number];
  if (inner < outer || operand.kind === 'cast') return true;
  if (operand.kind !== 'binary') return false;
  if (inner === outer) {
    const isChain = operand.operator === operator || operator === '+' || operator === '-';
    return /^(&&|\|\||\?\?)$/.test(operator) ? false : isRight || !isChain || /[<>=]/.test(operator);
  }
  if (operator === '??' || operator === '||') return operand.operator === '&&' || operand.operator === '||';
  return /^([|^&]|<<|>>>?)$/.test(operator) || (operand.operator === '%' && /^[+-]$/.test(operator));
}

export function withComments(doc: Doc, { leading, trailing }: Comments): Doc {
  if (!leading && !trailing) return doc;
  const after = trailing?.length ? [lineSuffix([' ', join(hardline, trailing)]), breakParent] : '';
  return [(leading ?? []).map((comment) => [comment, hardline]), doc, after];
}

export function list(open: string, items: Doc[], close: string, padding: Doc = softline, end: Doc = ifBreak(',')): Doc {
  if (items.length === 0) return open + close;
  return group([open, indent([padding, join([',', line], items), end]), padding, close]);
}

const typeList = (types: string[] | undefined) => (types?.length ? `<${types.join(', ')}>` : '');

export class ExpressionPrinter {
  constructor(private readonly braces: (body: Statement[]) => Doc) {}

  /** In parentheses if it binds less tightly than `least`. */
  print(code: Expression, least = assignmentLevel): Doc {
    const doc = this.#bare(code);
    return precedenceOf(code) < least ? ['(', doc, ')'] : doc;
  }

  /** What follows `if`, `while` or `switch`. */
  condition(code: Expression): Doc {
    const doc = code.kind === 'binary' ? this.#operands(code) : this.print(code, conditionalLevel);
    return group(['(', indent([softline, doc]), softline, ')']);
  }

  /** What follows `return` or `throw`, which must start on their line. */
  result(code: Expression): Doc {
    if (code.kind !== 'binary') return this.print(code);
    return group([ifBreak('('), indent([softline, this.#operands(code)]), softline, ifBreak(')')]);
  }

  /** A variable or a field, with its type and its first value. */
  declarator({ name, type, value }: Variable): Doc {
    return [type ? `${name}: ${type}` : name, value ? [' =', this.#value(value)] : ''];
  }

  /** What follows `=`. */
  #value(code: Expression): Doc {
    if (code.kind === 'binary') return group(indent([line, group(this.#operands(code))]));
    return [' ', this.print(code)];
  }

  signature({ typeParameters, parameters, returns }: Signature): Doc {
    const printed = parameters.map(({ name, type, value }) => [
      type ? `${name}: ${type}` : name,
      value ? [' = ', this.print(value)] : '',
    ]);
    const end = parameters.at(-1)?.name.startsWith('...') ? '' : ifBreak(',');
    return [typeList(typeParameters), list('(', printed, ')', softline, end), returns ? `: ${returns}` : ''];
  }

  #bare(code: Expression): Doc {
    switch (code.kind) {
      case 'word':
        return code.text;
      case 'template':
        return this.#template(code);
      case 'member':
        return [this.#head(code.object), '.', code.name];
      case 'index':
        return [this.#head(code.object), code.object.kind === 'optional' ? '.[' : '[', this.print(code.index), ']'];
      case 'optional':
        return [this.#head(code.operand), '?'];
      case 'call': {
        const chain = this.#chain(code);
        if (chain) return chain;
        const dot = code.callee.kind === 'optional' ? '.' : '';
        return [this.#head(code.callee), dot, typeList(code.typeArguments), this.#arguments(code.args)];
      }
      case 'new': {
        const callee = code.callee.kind === 'call' ? ['(', this.print(code.callee), ')'] : this.#head(code.callee);
        return ['new ', callee, typeList(code.typeArguments), this.#arguments(code.args)];
      }
      case 'prefix': {
        const { operator, operand } = code;
        const wouldMerge = operand.kind === 'prefix' && /^[+-]/.test(operator) && operand.operator[0] === operator[0];
        const least = wouldMerge ? atomLevel : operator.startsWith('yield') ? assignmentLevel : prefixLevel;
        return [/\w/.test(operator) ? `${operator} ` : operator, this.print(operand, least)];
      }
      case 'postfix':
        return [this.print(code.operand, atomLevel), code.operator];
      case 'binary':
        return group(indent(this.#operands(code)));
      case 'assignment':
        return [this.print(code.left, postfixLevel), ' ', code.operator, this.#value(code.right)];
      case 'conditional':
        return group(this.#conditional(code));
      case 'cast':
        return [this.print(code.operand, code.operand.kind === 'cast' ? 0 : prefixLevel), ` as ${code.type}`];
      case 'sequence':
        return group(
          indent(
            join(
              [',', line],
              code.items.map((item) => this.print(item, conditionalLevel)),
            ),
          ),
        );
      case 'array':
        return this.#array(code);
      case 'object':
        return this.#items('{', code.entries, '}', line, ({ key, value }) => {
          if (value.kind === 'word' && value.text === key && !/^(null|true|false|this)$/.test(key)) return key;
          return [key === '__proto__' ? `['${key}']` : isIdentifier(key) ? key : quote(key), ': ', this.print(value)];
        });
      case 'arrow':
        return [this.signature(code.signature), ' =>', this.#arrowBody(code.body)];
      case 'generator':
        return ['function* ', this.signature(code.signature), ' ', this.braces(code.body)];
    }
  }

  /** Calls that take functions, as in LINQ, get a line each if they do not fit on one. */
  #chain(code: Expression): Doc | undefined {
    const links: { name: string; call: Of<'call' | 'new'> }[] = [];
    let start = code;
    for (
      ;
      start.kind === 'call' && start.callee.kind === 'member' && start.callee.object.kind !== 'optional';
      start = start.callee.object
    ) {
      links.push({ name: start.callee.name, call: start });
    }
    const takesFunction = links.some(({ call }) =>
      call.args.some((each) => each.kind === 'arrow' && !Array.isArray(each.body)),
    );
    if (links.length < 2 || !takesFunction) return undefined;
    const printed = links
      .reverse()
      .map(({ name, call }) => [softline, '.', name, typeList(call.typeArguments), this.#arguments(call.args)]);
    return group([this.#head(start), indent(printed)]);
  }

  #head(code: Expression): Doc {
    return code.kind === 'word' && /^\d/.test(code.text) ? `(${code.text})` : this.print(code, atomLevel);
  }

  #operands({ left, operator, right }: Of<'binary' | 'assignment'>): Doc {
    const side = (operand: Expression, isRight: boolean): Doc => {
      if (needsParentheses(operand, operator, isRight)) return ['(', this.#bare(operand), ')'];
      const continues = operand.kind === 'binary' && precedenceOf(operand) === binaryPrecedence.get(operator);
      return continues ? this.#operands(operand) : this.#bare(operand);
    };
    const isShort = right.kind === 'word' && right.text.length < 5;
    return [side(left, false), ` ${operator}`, isShort ? ' ' : line, side(right, true)];
  }

  #conditional({ test, whenTrue, whenFalse }: Of<'conditional'>): Doc {
    const arms: Doc[] = [line, '? ', this.print(whenTrue, conditionalLevel + 1)];
    let rest = whenFalse;
    for (; rest.kind === 'conditional'; rest = rest.whenFalse) {
      arms.push(line, ': ', this.print(rest.test, conditionalLevel + 1));
      arms.push(group(indent([line, '? ', this.print(rest.whenTrue, conditionalLevel + 1)])));
    }
    return [this.print(test, conditionalLevel + 1), indent([arms, line, ': ', this.print(rest, conditionalLevel)])];
  }

  #template({ parts }: Of<'template'>): Doc {
    const printed = parts.map((part) =>
      typeof part === 'string' ? templateText(part) : ['${', flat(this.print(part)), '}'],
    );
    return ['`', printed, '`'];
  }

  #arrowBody(body: Expression | Statement[]): Doc {
    if (Array.isArray(body)) return [' ', this.braces(body)];
    if (startsWithBrace(body)) return [' (', this.print(body), ')'];
    return group(indent([line, this.print(body, body.kind === 'arrow' ? assignmentLevel : conditionalLevel)]));
  }

  /** A last argument with braces or brackets of its own breaks inside them. */
  #arguments(args: Expression[]): Doc {
    const printed = args.map((argument) => this.print(argument, argument.kind === 'assignment' ? 2 : 1));
    const last = args.at(-1);
    const hasBody = last?.kind === 'generator' || (last?.kind === 'arrow' && Array.isArray(last.body));
    const hugged = ['(', join(', ', printed), ')'];
    if (hasBody || (args.length === 1 && (last?.kind === 'template' || last?.kind === 'array'))) return hugged;
    if (last?.kind !== 'array' && last?.kind !== 'object') return list('(', printed, ')');
    const opened = [
      '(',
      join(', ', [...printed.slice(0, -1), group(printed.at(-1) as Doc, { shouldBreak: true })]),
      ')',
    ];
    return args.length === 2 ? hugged : conditionalGroup([hugged, opened, list('(', printed, ')')]);
  }

  #array({ items }: Of<'array'>): Doc {
    const isNumber = (item: Expression): boolean =>
      item.kind === 'prefix' ? isNumber(item.operand) : item.kind === 'word' && /^\d/.test(item.text);
    if (items.length < 2 || !items.every((item) => isNumber(item) && !item.leading && !item.trailing)) {
      return this.#items('[', items, ']', softline, (item) => this.print(item));
    }
    const cells = items.map((item, at) => [this.print(item), at < items.length - 1 ? ',' : '']);
    return group(['[', indent([softline, fill(join(line, cells)), ifBreak(',')]), softline, ']']);
  }

  #items<T extends Comments>(open: string, items: T[], close: string, padding: Doc, print: (item: T) => Doc): Doc {
    return list(
      open,
      items.map((item) => withComments(print(item), item)),
      close,
      padding,
    );
  }
}

/** Whether the text would be read as a block, at the start of a statement or of an arrow's body. */
export function startsWithBrace(code: Expression): boolean {
  if (code.kind === 'member' || code.kind === 'index') return startsWithBrace(code.object);
  if (code.kind === 'call') return startsWithBrace(code.callee);
  if (code.kind === 'cast') return startsWithBrace(code.operand);
  if (code.kind === 'binary') return startsWithBrace(code.left);
  return code.kind === 'object';
}

/** The same without optional line breaks. */
function flat(doc: Doc): Doc {
  if (typeof doc === 'string') return doc;
  if (Array.isArray(doc)) return doc.map(flat);
  if (doc.type === 'line') return doc.hard ? doc : doc.soft ? '' : ' ';
  if (doc.type === 'if-break') return '';
  if (doc.type === 'fill') return doc.parts.map(flat);
  if (doc.type === 'group') return flat(doc.contents);
  return doc.type === 'indent' ? indent(flat(doc.contents)) : doc;
}
