/**
 * Constants and static fields. Initializers that cannot throw run as the class is defined. Others wait for the
 * class's first use, as in C#: by then all files have loaded and there is a world.
 */

import { isStored } from '../../analysis/code-units.js';
import { isObjectStruct } from '../../analysis/structs.js';
import { hasStaticsPerArgument } from '../../analysis/tokens.js';
import { mayReachUntranslated } from '../../analysis/untranslated-reach.js';
import {
  type FieldSymbol,
  isValueType,
  keywordOf,
  type MemberSymbol,
  type MethodSymbol,
  type TypeSymbol,
} from '../../semantics/index.js';
import { commented } from '../code/comments.js';
import { constantOf, defaultOf } from '../code/constants.js';
import { tokenParameters } from '../code/functions.js';
import { staticCall, staticsMethodOf } from '../code/members.js';
import { statementsOf } from '../code/statement-lists.js';
import { classTokens } from '../code/tokens.js';
import { classOf, spell, spellTypeParameters } from '../code/types.js';
import { isolatedField, isUntranslated, sourceAsComment } from '../code/untranslated.js';
import { dotnet, type Writer } from '../code/writer.js';
import {
  array,
  arrow,
  assign,
  block,
  cast,
  construct,
  genericCall,
  invoke,
  jump,
  member,
  method,
  nothing,
  number,
  object,
  run,
} from '../output/build.js';
import type { Expression, Statement } from '../output/tree.js';
import { accessOf, fieldOf, initialValueOf } from './fields.js';
import { isSafeAtLoad } from './load-safety.js';
import { failureIn } from './syntax-check.js';

export const staticConstructorOf = (type: TypeSymbol) => type.membersNamed('.cctor')[0] as MethodSymbol | undefined;
const staticFieldsOf = (type: TypeSymbol) => type.members.filter((each) => each.isStatic && isStored(each));

const isUsersType = (type: MemberSymbol['type']) => type.kind === 'named' && !type.symbol.module;

export class Statics {
  readonly #fields: MemberSymbol[];
  readonly #form: 'inline' | 'eager' | 'lazy' | 'perArgument';

  constructor(
    private readonly writer: Writer,
    private readonly type: TypeSymbol,
  ) {
    this.#fields = staticFieldsOf(type);
    const isShort = (field: MemberSymbol) => field.syntax.end - field.syntax.start < 100;
    if (hasStaticsPerArgument(type)) this.#form = 'perArgument';
    else if (staticConstructorOf(type) || !this.#fields.every((field) => isSafeAtLoad(writer, field)))
      this.#form = 'lazy';
    else this.#form = this.#fields.every(isShort) ? 'inline' : 'eager';
  }

  /** Whether the class has `resetStatics`. */
  get isResettable(): boolean {
    return this.#form !== 'inline' || this.#fields.some((field) => !isFixed(field));
  }

  fieldOf(field: MemberSymbol): Statement[] {
    if (this.#form === 'perArgument') return [];
    const isInline = this.#form === 'inline';
    const value = isInline ? initialValueOf(this.writer, field) : undefined;
    return [fieldOf(this.writer, field, value, isInline && isFixed(field))];
  }

  constantOf(field: FieldSymbol): Statement {
    const { writer } = this;
    const value = isSafeAtLoad(writer, field) ? initialValueOf(writer, field) : foldedValueOf(writer, field);
    if (!value) return constantGetterOf(writer, field);
    const written = fieldOf(writer, field, value, true);
    return keywordOf(field.type) && field.constant !== null && written.kind === 'field'
      ? { ...written, type: undefined }
      : written;
  }

  /** What follows the members. */
  ending(): Statement[] {
    if (!this.isResettable) return [];
    const { writer } = this;
    const own = classOf(writer, this.type);
    const reset = (body: Statement[]) => method('static resetStatics', [], 'void', body);
    const start = { ...block([run(invoke(own, 'resetStatics'))], 'static'), leading: [''] };
    const reported = writer.findings.length;
    switch (this.#form) {
      case 'inline': {
        const changing = this.#fields.filter((field) => !isFixed(field));
        const statements = this.#assignments(own, changing);
        writer.findings.length = reported;
        return [reset(statements)];
      }
      case 'eager':
        return [reset(this.#assignments(own, this.#fields)), start];
      case 'lazy':
        return [
          reset([run(writer.helper('onFirstUse', own, this.#defaults(), arrow([], this.#initializer(own))))]),
          start,
        ];
      case 'perArgument': {
        const fresh = construct(writer.value(dotnet, 'GenericStatics'), [own]);
        return [
          { kind: 'field', head: 'static #statics', value: fresh, leading: [''] },
          this.#accessor(own),
          reset([run(assign(member(own, '#statics'), fresh))]),
        ];
      }
    }
  }

  #assignments(owner: Expression, fields: readonly MemberSymbol[]): Statement[] {
    const { writer } = this;
    const { names, compilation } = writer.analysis;
    return fields.map((field) => {
      const written = initialValueOf(writer, field);
      const mayNotParse = this.#form !== 'inline' && this.#form !== 'eager' && written.kind !== 'word';
      const value = (mayNotParse && failureIn(writer, field, [run(written)])) || written;
      const name = names.of(field);
      if (isUntranslated(value))
        return { ...isolatedField(writer, owner, name, value), leading: sourceAsComment(field.file, field.syntax) };
      return value.kind !== 'arrow' && mayReachUntranslated(compilation, field)
        ? isolatedField(writer, owner, name, value, spell(writer, field.type))
        : run(assign(member(owner, name), value));
    });
  }

  /** The defaults that need no class of the user's. The initializer sets the others first. */
  #defaults(): Expression {
    const { writer } = this;
    const emptyOf = (field: MemberSymbol) =>
      isLate(field)
        ? nothing
        : isUsersType(field.type) && isValueType(field.type)
          ? number(0)
          : defaultOf(writer, field.type);
    return object(
      this.#fields.map((field) => [writer.analysis.names.of(field), writer.inMember(field, () => emptyOf(field))]),
    );
  }

  #initializer(owner: Expression): Statement[] {
    const { writer } = this;
    const structs = this.#fields.filter((field) => isLate(field) && !hasInitializer(field));
    const assignments = this.#assignments(owner, [...structs, ...this.#fields.filter(hasInitializer)]);
    const cctor = staticConstructorOf(this.type);
    const body = cctor && writer.analysis.compilation.bodyOf(cctor);
    if (!body) return assignments;
    const statements = writer.inMember(cctor, () => writer.inFrame({}, () => statementsOf(writer, body)));
    const failure = failureIn(writer, cctor, statements);
    return [...assignments, ...commented(cctor.syntax, failure ? [throwFor(cctor, failure)] : statements)];
  }

  #accessor(own: Expression): Statement {
    const { writer, type } = this;
    return writer.inMember(this.#fields[0] ?? staticConstructorOf(type), () => {
      const name = staticsMethodOf(type.type);
      const initializer = this.#initializer(staticCall(writer, type.type, name));
      const args = [
        array(classTokens(writer, type.type)),
        arrow([], this.#defaults()),
        ...(initializer.length > 0 ? [arrow([], initializer)] : []),
      ];
      const returns = `{ ${this.#fields.map((field) => `${writer.analysis.names.of(field)}: ${spell(writer, field.type)}`).join('; ')} }`;
      const signature = {
        typeParameters: spellTypeParameters(writer, type.allTypeParameters),
        parameters: tokenParameters(writer, type.allTypeParameters),
        returns,
      };
      const statics = genericCall(member(member(own, '#statics'), 'of'), [returns], ...args);
      return { kind: 'function', head: `static ${name}`, signature, body: [jump('return', statics)] };
    });
  }
}

/** The constant's value without the names that it was made from, if that can be written. */
function foldedValueOf(writer: Writer, { constant, type }: FieldSymbol): Expression | undefined {
  if (constant === undefined || keywordOf(type) === 'decimal') return undefined;
  if (constant === null || keywordOf(type)) return constantOf(writer, constant, type);
  return isUsersType(type) ? cast(number(constant as number), spell(writer, type)) : undefined;
}

/** A constant that may throw does so where it is used. */
function constantGetterOf(writer: Writer, field: FieldSymbol): Statement {
  const value = initialValueOf(writer, field);
  const result = isUntranslated(value) ? throwFor(field, value) : jump('return', value);
  const head = `${accessOf(writer, field)}static get ${writer.analysis.names.of(field)}`;
  return method(head, [], spell(writer, field.type), [result]);
}

function throwFor({ file, syntax }: MemberSymbol, failure: Expression): Statement {
  return { ...jump('throw', failure), leading: sourceAsComment(file, syntax) };
}

/** Whether its default value is an object, the making of which may need a class of the user's. */
const isLate = ({ type }: MemberSymbol) => isObjectStruct(type);

/** Whether it can never change, and so needs no reset. */
function isFixed(field: MemberSymbol): boolean {
  return field.kind === 'field' && field.isReadonly && (isValueType(field.type) || keywordOf(field.type) === 'string');
}

const hasInitializer = (field: MemberSymbol) => field.kind !== 'method' && field.hasInitializer;
