import { ArgumentException, NotSupportedException } from '../../exceptions.js';
import { allBut, type CharSet, namedSet, rangeSet, shorthandSets, without } from './char-sets.js';

const controlChars: Readonly<Record<string, string>> = {
  a: '\x07',
  b: '\b',
  e: '\x1b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
};

/** For what .NET can match and JavaScript's engine cannot. */
export function refusePattern(pattern: string, what: string, remedy: string): never {
  throw new NotSupportedException(`The pattern "${pattern}" has ${what}, which is not supported. ${remedy}`);
}

/** A place in a pattern. It reads the pieces that stand for one char: escapes and classes. */
export class PatternReader {
  at = 0;

  constructor(readonly pattern: string) {}

  get isAtEnd(): boolean {
    return this.at === this.pattern.length;
  }

  /** Moves past what a sticky expression matches here. */
  take(token: RegExp): RegExpExecArray | null {
    token.lastIndex = this.at;
    const found = token.exec(this.pattern);
    if (found) this.at = token.lastIndex;
    return found;
  }

  fail(reason: string): never {
    throw new ArgumentException(`parsing "${this.pattern}" - ${reason}`);
  }

  /** A char as it is, or an escape that stands for one. */
  char(): string {
    if (!this.take(/\\/y)) return this.pattern[this.at++];
    const [, hex, octal, control, other] =
      this.take(/(x[\da-fA-F]{2}|u[\da-fA-F]{4})|([0-7]{1,3})|c([@-_a-z])|(.)/sy) ??
      this.fail('Illegal \\ at end of pattern.');
    if (hex) return String.fromCharCode(Number.parseInt(hex.slice(1), 16));
    if (octal) return String.fromCharCode(Number.parseInt(octal, 8) & 255);
    if (control) return String.fromCharCode(control.charCodeAt(0) & 31);
    if (other in controlChars) return controlChars[other];
    return /[\p{L}\p{Nd}_]/u.test(other) ? this.fail(`Unrecognized escape sequence \\${other}.`) : other;
  }

  /** A class in brackets, or an escape such as `\w`. */
  set(): CharSet | undefined {
    return this.take(/\[/y) ? this.#restOfClass() : this.#escapedSet();
  }

  #escapedSet(): CharSet | undefined {
    const [text, name] = this.take(/\\(?:[wds]|p\{([^}]*)\})/iy) ?? [];
    if (!text) return undefined;
    const set = name === undefined ? shorthandSets[text[1].toLowerCase()] : namedSet(name);
    if (set) return text[1] < 'a' ? allBut(set) : set;
    if (name.startsWith('Is'))
      refusePattern(this.pattern, `the block ${name}`, 'Write its range, as [\\u0400-\\u04FF].');
    return this.fail(`Unknown property '${name}'.`);
  }

  #restOfClass(): CharSet {
    const isNegated = this.take(/\^/y);
    const members: CharSet[] = [];
    // A bracket that comes first is a member.
    do {
      if (this.isAtEnd) this.fail('Unterminated [] set.');
      members.push(this.#escapedSet() ?? this.#range());
    } while (!this.take(/(?=\]|-\[)/y));
    const set = isNegated ? allBut(members.join('|')) : members.join('|');
    const rest = this.take(/-\[/y) ? without(set, this.#restOfClass()) : set;
    return this.take(/\]/y) ? rest : this.fail('A subtraction must be the last element in a character class.');
  }

  #range(): CharSet {
    if (this.take(/\\-/y)) return '-';
    const first = this.char().charCodeAt(0);
    const last = this.take(/-(?=[^[\]])/y) ? this.char().charCodeAt(0) : first;
    return first <= last ? rangeSet(first, last) : this.fail('[x-y] range in reverse order.');
  }
}
