/** Classes, structs and records. */

import { typeMappingOf } from '../../analysis/api-mapping.js';
import { instanceStorageOf, isStored } from '../../analysis/code-units.js';
import { constructorsOf } from '../../analysis/construction.js';
import { lineageOf, problemOf, type TypeSymbol } from '../../semantics/index.js';
import { classOf, spell, spellArguments, spellTypeParameters } from '../code/types.js';
import type { Writer } from '../code/writer.js';
import { array, run, setApart, text, word } from '../output/build.js';
import type { Expression, Statement } from '../output/tree.js';
import { constructorAsMethod, hasBaseClass, plainConstructorOf, stagedConstructorOf } from './constructors.js';
import { instanceFieldOf } from './fields.js';
import { interfaceMembersOf } from './implementations.js';
import { eachMember } from './member-list.js';
import { codeMemberOf } from './methods.js';
import { iteratorOf, recordMembersOf, structMembersOf, tokenFieldsOf, typeMethodOf } from './protocols.js';
import { missingBaseTypeOf, missingMembersOf } from './stand-ins.js';
import { Statics } from './statics.js';
import { staticTraitsOf } from './traits.js';

export interface WrittenClass {
  readonly statements: Statement[];
  readonly isResettable: boolean;
  /** What follows `extends`. It is replaced if the base's file may load later. */
  readonly base?: Expression;
}

export function genericName(writer: Writer, type: TypeSymbol): string {
  const parameters = spellTypeParameters(writer, type.allTypeParameters);
  return writer.analysis.exportNameOf(type) + (parameters.length > 0 ? `<${parameters.join(', ')}>` : '');
}

/** Those of the user's. TypeScript matches the API's by their members. */
export function interfaceListOf(writer: Writer, type: TypeSymbol): string[] {
  return type.interfaces.filter(({ symbol }) => !symbol.module).map((each) => spell(writer, each));
}

export function classDeclarationOf(writer: Writer, type: TypeSymbol): WrittenClass {
  const { analysis } = writer;
  const statics = new Statics(writer, type);
  const staging = analysis.construction.stagingOf(type);
  const members = eachMember(writer, type, (member) => {
    if (member.kind === 'field' && member.isConst) return [statics.constantOf(member)];
    if (member.kind === 'method' && member.methodKind === 'constructor')
      return staging ? constructorAsMethod(writer, member) : plainConstructorOf(writer, type, member);
    const storage = !isStored(member)
      ? []
      : member.isStatic
        ? statics.fieldOf(member)
        : instanceFieldOf(writer, member);
    return [...storage, ...codeMemberOf(writer, member, 'class')];
  });
  const body = writer.inType(type, () => {
    const traits = [staticTraitsOf, tokenFieldsOf].flatMap((write) => addedPart(writer, type, write));
    const creation = addedPart(writer, type, addedConstructorOf);
    const added = [
      interfaceMembersOf,
      missingMembersOf,
      ...(type.isRecord ? [recordMembersOf] : []),
      ...(type.kind === 'struct' ? [structMembersOf] : []),
      iteratorOf,
      typeMethodOf,
      () => statics.ending(),
    ].flatMap((write) => addedPart(writer, type, write));
    // It goes where a reader looks for it: after the fields at the top.
    const first = members.findIndex(({ kind }) => kind === 'function');
    members.splice(first < 0 ? members.length : first, 0, ...creation);
    return spaced([...traits, ...members, ...added], traits.length);
  });
  const base = hasBaseClass(type) && type.baseType ? { ...baseOf(writer, type) } : undefined;
  const baseArguments =
    base && type.baseType && isExported(type.baseType.symbol) ? spellArguments(writer, type.baseType) : [];
  const interfaces = interfaceListOf(writer, type);
  const head = [
    `export ${type.isAbstract ? 'abstract ' : ''}class ${genericName(writer, type)}`,
    ...(base ? [' extends ', base, baseArguments.length > 0 ? `<${baseArguments.join(', ')}>` : ''] : []),
    interfaces.length > 0 ? ` implements ${interfaces.join(', ')}` : '',
  ];
  const fields = () => array(instanceStorageOf(type).map((each) => text(analysis.names.of(each))));
  const definition =
    type.kind === 'struct' ? [run(writer.helper('defineStruct', classOf(writer, type), fields()))] : [];
  const assumed = missingBaseTypeOf(writer, type, genericName(writer, type));
  return {
    statements: [{ kind: 'block', head, body }, ...assumed, ...definition],
    isResettable: statics.isResettable,
    base,
  };
}

/** Something that the C# does not spell out. If it cannot be written, it is reported and the class goes without. */
function addedPart(
  writer: Writer,
  type: TypeSymbol,
  write: (writer: Writer, type: TypeSymbol) => Statement[],
): Statement[] {
  try {
    return write(writer, type);
  } catch (thrown) {
    writer.report(problemOf(thrown, type.file, type.syntax));
    return [];
  }
}

function addedConstructorOf(writer: Writer, type: TypeSymbol): Statement[] {
  const staging = writer.analysis.construction.stagingOf(type);
  if (staging) return stagedConstructorOf(writer, type, staging);
  return type.kind === 'struct' && constructorsOf(type).length === 0 ? plainConstructorOf(writer, type, undefined) : [];
}

const isExported = (type: TypeSymbol) => !type.module || typeMappingOf(type).form === 'export';

/** In place of a base that is not supported, the nearest that is. */
function baseOf(writer: Writer, type: TypeSymbol): Expression {
  const [base, ...further] = lineageOf(type).slice(1);
  try {
    return classOf(writer, base);
  } catch (thrown) {
    writer.report({ ...problemOf(thrown, type.file, type.syntax), file: type.file, syntax: type.syntax });
    const nearest = further.find((each) => !each.keyword && isExported(each));
    return nearest ? classOf(writer, nearest) : word('Object');
  }
}

/** A blank line around each function with a body, and after the first `leadCount` statements. */
function spaced(statements: Statement[], leadCount: number): Statement[] {
  const hasBody = (statement: Statement | undefined) => statement?.kind === 'function' && statement.body !== undefined;
  for (const [at, statement] of statements.entries()) {
    const isApart = at === leadCount || hasBody(statement) || hasBody(statements[at - 1]);
    if (at > 0 && isApart) setApart(statement);
  }
  return statements;
}
