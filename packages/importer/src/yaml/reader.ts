/*
 * Reads the subset of YAML that Unity writes: block mappings and sequences, flow collections, and plain and quoted
 * scalars, any of which may be wrapped over lines. A general YAML library refuses `--- !u!4 &1 stripped`, rounds
 * 64-bit ids, and reads the key `y` as true.
 *
 * Each method starts with the cursor on its first character. The block methods leave it on the next line to read,
 * and the flow methods just after their last character.
 */
import { isDeepStrictEqual } from 'node:util';
import { limits } from '#source';
import { UnreadableFile } from '../unreadable-file.js';
import { blockScalarHeader, readBlockScalar } from './block-scalar.js';
import { type Cursor, hash, isBlank } from './cursor.js';
import { parseNumber } from './numbers.js';
import { readQuoted } from './quoted.js';
import { isMapping, type Mapping, mappingOf, newMapping, type Value } from './values.js';

const [colon, comma, dash, openBrace, closeBrace, openBracket, closeBracket, single, double] = Array.from(
  ':,-{}[]\'"',
  (character) => character.charCodeAt(0),
);

/** What starts an anchor, an alias and a tag. Unity quotes a text that starts with one. */
const nodeMarks = '&*!';

export class Reader {
  #depth = 0;

  constructor(private readonly cursor: Cursor) {}

  /** Reads up to the next `---` line, or the end. */
  readDocument(): Mapping {
    const { cursor } = this;
    const body = cursor.indent < 0 ? newMapping() : this.#mapping(cursor.indent);
    if (cursor.indent >= 0) cursor.fail('the indentation fits nothing above');
    return body;
  }

  /** Reads a document that is one key, the name of a class, with its fields below. */
  readObject(): [className: string, fields: Mapping] {
    const { cursor } = this;
    const { indent } = cursor;
    if (indent < 0) cursor.fail('an object has no class');
    const className = this.#key();
    const fields = this.#valueOfKey(indent);
    if (cursor.indent >= 0) cursor.fail('the indentation fits nothing above');
    if (fields !== '' && !isMapping(fields)) cursor.fail(`the ${className} above has no keys`);
    return [className, mappingOf(fields)];
  }

  #block(): Value {
    const { cursor } = this;
    this.#descend();
    const value = this.#isAtItem() ? this.#sequence(cursor.indent) : this.#mapping(cursor.indent);
    this.#depth--;
    return value;
  }

  #mapping(indent: number): Mapping {
    const { cursor } = this;
    const mapping = newMapping();
    while (cursor.indent === indent && !this.#isAtItem()) {
      const { line } = cursor;
      const key = this.#key();
      const value = this.#valueOfKey(indent);
      // Before 5.4, a C++ map is the key `data` over and over.
      const earlier = key === 'data' && isMapping(value) ? mapping.data : undefined;
      if (Array.isArray(earlier)) earlier.push(value);
      else if (earlier) mapping[key] = [earlier, value];
      else this.#set(mapping, key, value, line);
    }
    return mapping;
  }

  #set(mapping: Mapping, key: string, value: Value, line: number): void {
    if (mapping[key] !== undefined && !isDeepStrictEqual(mapping[key], value))
      this.cursor.warn(`"${key}" is saved twice, and its last value is taken.`, 'Delete one of the two.', line);
    mapping[key] = value;
  }

  #valueOfKey(indent: number): Value {
    if (!this.cursor.isAtLineEnd) return this.#inline(indent);
    const { rest } = this.cursor;
    // With nothing below, `#FF8800` is the value and no comment.
    return this.#below(indent, true) || (/^#\S/.test(rest) ? rest : '');
  }

  #sequence(indent: number): Value[] {
    const { cursor } = this;
    const items: Value[] = [];
    while (cursor.indent === indent && this.#isAtItem()) {
      const dashAt = cursor.at++;
      cursor.skipSpaces();
      cursor.indent += cursor.at - dashAt;
      items.push(cursor.isAtLineEnd ? this.#below(indent, false) : this.#value(indent));
    }
    return items;
  }

  /** The value of a key or a dash that ends its line. A key's sequence need not be indented. */
  #below(indent: number, isOfKey: boolean): Value {
    const { cursor } = this;
    cursor.nextLine();
    if (cursor.indent === indent && isOfKey && this.#isAtItem()) return this.#block();
    if (cursor.indent <= indent) return '';
    return this.#value(indent);
  }

  #value(indent: number): Value {
    return this.#isAtItem() || this.#keyEnd() >= 0 ? this.#block() : this.#inline(indent);
  }

  #isAtItem(): boolean {
    const { text, at, end } = this.cursor;
    return text.charCodeAt(at) === dash && (at + 1 === end || isBlank(text.charCodeAt(at + 1)));
  }

  /** Where the colon after the key that starts here is, or -1 if no key does. */
  #keyEnd(): number {
    const { text, at, end, code } = this.cursor;
    if (code === openBrace || code === openBracket) return -1;
    if (code === single || code === double) {
      const key = /^(?:'(?:[^']|'')*'|"(?:[^"\\]|\\.)*")[ \t]*(?=:(?:\s|$))/.exec(
        text.slice(at, Math.min(end, at + 1024)),
      );
      return key ? at + key[0].length : -1;
    }
    for (let i = at; i < end; i++) {
      const next = text.charCodeAt(i);
      if (next === colon && (i + 1 === end || isBlank(text.charCodeAt(i + 1)))) return i;
      if (next === hash && isBlank(text.charCodeAt(i - 1))) break;
    }
    return -1;
  }

  #key(): string {
    const { cursor } = this;
    const end = this.#keyEnd();
    if (end < 0) cursor.fail('a key and a colon are expected');
    const isQuoted = cursor.code === single || cursor.code === double;
    const key = isQuoted ? readQuoted(cursor) : this.#plain(cursor.text.slice(cursor.at, end).trimEnd());
    cursor.at = end + 1;
    cursor.skipSpaces();
    return key;
  }

  /** A value that starts on this line. Lines that are indented more than `indent` continue it. */
  #inline(indent: number): Value {
    const { cursor } = this;
    const { code } = cursor;
    if (code === openBrace || code === openBracket || code === single || code === double) {
      const value = this.#flow();
      cursor.skipSpaces();
      if (!cursor.isAtLineEnd) cursor.fail('text follows a finished value');
      cursor.nextLine();
      return value;
    }
    let text = this.#plain(this.#restOfValue());
    if (text.length <= 3 && blockScalarHeader.test(text)) return readBlockScalar(cursor, text, indent);
    for (cursor.nextLine(); cursor.indent > indent; cursor.nextLine()) {
      if (this.#keyEnd() >= 0) cursor.fail('a key is indented under a value');
      text += (cursor.blanks > 0 ? '\n'.repeat(cursor.blanks) : ' ') + this.#restOfValue();
    }
    return text;
  }

  /** Unity knows no comments, so `Enemy #2` is a name. Only what cannot be text is taken to have one. */
  #restOfValue(): string {
    const { cursor } = this;
    const { rest, plainRest } = cursor;
    if (plainRest === rest || parseNumber(plainRest) !== undefined || blockScalarHeader.test(plainRest))
      return plainRest;
    if (/\s#\s/.test(rest)) {
      const message = `"${rest.slice(0, 40)}" is read as one text, as Unity knows no comments.`;
      cursor.warn(message, 'Put the text in quotes, or the comment on a line of its own.');
    }
    return rest;
  }

  #plain(text: string): string {
    if (text !== '' && nodeMarks.includes(text[0])) {
      const message = `"${text.slice(0, 40)}" is read as plain text, as YAML's anchors, aliases and tags are not supported.`;
      this.cursor.warn(message, 'Write the value out, or put it in quotes.');
    }
    return text;
  }

  #flow(): Value {
    const { cursor } = this;
    const code = this.#nextInFlow();
    if (code === single || code === double) return readQuoted(cursor);
    if (code !== openBrace && code !== openBracket) return this.#plain(this.#flowScalar(false));
    this.#descend();
    cursor.at++;
    const value = code === openBrace ? this.#flowMapping() : this.#flowSequence();
    cursor.at++;
    this.#depth--;
    return value;
  }

  #flowMapping(): Mapping {
    const { cursor } = this;
    const mapping = newMapping();
    while (this.#nextInFlow() !== closeBrace) {
      const key = cursor.code === single || cursor.code === double ? readQuoted(cursor) : this.#flowScalar(true);
      if (this.#nextInFlow() !== colon) cursor.fail('a key and a colon are expected');
      cursor.at++;
      this.#set(mapping, key, this.#flow(), cursor.line);
      this.#endFlowItem(closeBrace);
    }
    return mapping;
  }

  #flowSequence(): Value[] {
    const items: Value[] = [];
    while (this.#nextInFlow() !== closeBracket) {
      items.push(this.#flow());
      this.#endFlowItem(closeBracket);
    }
    return items;
  }

  #endFlowItem(closer: number): void {
    const code = this.#nextInFlow();
    if (code === comma) this.cursor.at++;
    else if (code !== closer) this.cursor.fail(`a comma or "${String.fromCharCode(closer)}" is expected`);
  }

  #flowScalar(isKey: boolean): string {
    const { cursor } = this;
    const { text } = cursor;
    for (let value = ''; ; value += ' ') {
      const { at: start, end } = cursor;
      let at = start;
      for (; at < end; at++) {
        const code = text.charCodeAt(at);
        if (code === comma || code === closeBrace || code === closeBracket || (isKey && code === colon)) break;
        if (code === hash && isBlank(text.charCodeAt(at - 1))) break;
      }
      value = (value + text.slice(start, at)).trimEnd();
      cursor.at = at;
      if (!cursor.isAtLineEnd) return value;
      this.#nextInFlow();
    }
  }

  /** Moves to the next character of a flow collection, which may be on a later line. */
  #nextInFlow(): number {
    const { cursor } = this;
    cursor.skipSpaces();
    if (cursor.isAtLineEnd) cursor.nextLine();
    if (cursor.indent < 0) cursor.fail('a bracket is still open');
    return cursor.code;
  }

  #descend(): void {
    if (++this.#depth <= limits.valueNesting) return;
    const message = `The file's values are nested more than ${limits.valueNesting} deep.`;
    throw new UnreadableFile('over-limit', message, 'Flatten the data.', this.cursor.line);
  }
}
