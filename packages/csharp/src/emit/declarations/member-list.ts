/** The members of a type in their order, each of which fails by itself. */

import {
  type MemberSymbol,
  memberOf,
  problemOf,
  type SyntaxNode,
  type TypeSymbol,
  walk,
} from '../../semantics/index.js';
import type { Member } from '../../syntax/index.js';
import { closingOf, commented } from '../code/comments.js';
import { sourceAsComment } from '../code/untranslated.js';
import type { Writer } from '../code/writer.js';
import { comments } from '../output/build.js';
import type { Statement } from '../output/tree.js';
import { initializerOf } from './fields.js';
import { standInFor } from './stand-ins.js';

/** What one declaration in a type became. It may declare several fields. */
interface Entry {
  readonly members: readonly MemberSymbol[];
  readonly statements: Statement[];
}

const origins = new WeakMap<Statement, MemberSymbol>();

/** The member that a statement in a class was written for. */
export const originOf = (statement: Statement) => origins.get(statement);

/** Writes each part's members in their order, with their comments. */
export function eachMember(
  writer: Writer,
  type: TypeSymbol,
  write: (member: MemberSymbol) => Statement[],
): Statement[] {
  const bySyntax = new Map(type.members.map((each) => [each.syntax, each]));
  const guarded = (member: MemberSymbol, syntax: SyntaxNode): Statement[] =>
    writer.inMember(member, () => {
      try {
        const statements = write(member);
        for (const each of statements) origins.set(each, member);
        return statements;
      } catch (thrown) {
        return standInFor(writer, member, syntax, problemOf(thrown, member.file, syntax));
      }
    });
  const implied = type.members.filter(({ isImplicit }) => isImplicit).flatMap((each) => guarded(each, each.syntax));
  const entries = type.declarations.flatMap(({ file, syntax: part }): Entry[] => {
    const written = (part as SyntaxNode & { members: Member[] }).members.flatMap((syntax): Entry[] => {
      if (syntax.kind === 'BadMember')
        return [{ members: [], statements: commented(syntax, [comments(sourceAsComment(file, syntax))]) }];
      if (syntax.kind.endsWith('Declaration') || (syntax.kind === 'Constructor' && syntax.modifiers.includes('static')))
        return [];
      const members = ('declarators' in syntax ? syntax.declarators : [syntax]).flatMap(
        (each) => bySyntax.get(each) ?? [],
      );
      const statements = members.flatMap((each) => guarded(each, syntax));
      return [{ members, statements: commented(syntax, statements) }];
    });
    return [...written, { members: [], statements: closingOf(part) }];
  });
  return [...implied, ...staticsBeforeReaders(writer, entries).flatMap(({ statements }) => statements)];
}

/** TypeScript refuses an initializer that reads a static declared below it, so such a static moves up. */
function staticsBeforeReaders(writer: Writer, entries: readonly Entry[]): Entry[] {
  const hasValue = ({ statements }: Entry) => statements.some((each) => each.kind === 'field' && each.value);
  const isStaticField = ({ members, statements }: Entry) =>
    members[0]?.isStatic && members[0].container.kind !== 'enum' && statements.some(({ kind }) => kind === 'field');
  const statics = new Map(entries.filter(isStaticField).flatMap((entry) => entry.members.map((each) => [each, entry])));
  const [seen, ordered] = [new Set<Entry>(), [] as Entry[]];
  const place = (entry: Entry | undefined) => {
    if (!entry || seen.has(entry)) return;
    seen.add(entry);
    // A constant that names a later one is written as its value.
    const readers = hasValue(entry) ? entry.members : [];
    for (const reader of readers) {
      walk(initializerOf(writer, reader), (node) => {
        const used = memberOf(node);
        if (used && (!reader.isStatic || used.syntax.start < reader.syntax.start)) place(statics.get(used));
        return node.kind !== 'lambda';
      });
    }
    ordered.push(entry);
  };
  entries.forEach(place);
  return ordered;
}
