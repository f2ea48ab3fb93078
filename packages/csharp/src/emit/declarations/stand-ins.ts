/** What takes the place of members and bases that are missing, so that their users type-check, and throw when they run. */

import { methodsOf } from '../../analysis/code-units.js';
import { topLevelName } from '../../analysis/identifiers.js';
import {
  lineageOf,
  type MemberSymbol,
  type Problem,
  rootOf,
  type SyntaxNode,
  type TypeSymbol,
  typeParametersOf,
  unsupported,
  userLineageOf,
} from '../../semantics/index.js';
import { spell } from '../code/types.js';
import { sourceAsComment, untranslatedCall } from '../code/untranslated.js';
import { dotnet, type Writer } from '../code/writer.js';
import { block, jump, method } from '../output/build.js';
import { lineComments } from '../output/text.js';
import type { Expression, Signature, Statement } from '../output/tree.js';
import { accessOf } from './fields.js';

export const anyArguments = { name: '..._args', type: 'unknown[]' };

/** They take and give anything, and so fit whatever signature was meant. */
function failingMembersOf(writer: Writer, member: MemberSymbol, failure: Expression): Statement[] {
  const name = writer.analysis.names.of(member);
  const failing = (head: string, signature: Signature): Statement => ({
    kind: 'function',
    head: `${accessOf(writer, member)}${member.isStatic ? 'static ' : ''}${head}`,
    signature,
    body: [jump('throw', failure)],
  });
  const own = typeParametersOf(member);
  const typeParameters = [...(member.isStatic ? member.container.allTypeParameters : []), ...own].map((each) =>
    topLevelName(each.name),
  );
  const callable = (head: string) => failing(head, { typeParameters, parameters: [anyArguments], returns: 'any' });
  if (member.kind === 'method')
    return [callable(name), ...(member.module && name === 'GetEnumerator' ? [callable('[Symbol.iterator]')] : [])];
  if (member.kind === 'event') return [callable(`add_${name}`), callable(`remove_${name}`)];
  if (member.kind === 'property' && member.parameters.length > 0)
    return methodsOf(member).map((each) => callable(`${each === member.getter ? 'get' : 'set'}${name}`));
  return [
    failing(`get ${name}`, { parameters: [], returns: 'any' }),
    failing(`set ${name}`, { parameters: [{ name: '_value', type: 'unknown' }] }),
  ];
}

/** For a member that cannot be written: its C# in a comment, and something that throws. */
export function standInFor(writer: Writer, member: MemberSymbol, syntax: SyntaxNode, problem: Problem): Statement[] {
  const comment: Statement = { kind: 'comments', leading: sourceAsComment(writer.source, syntax) };
  if (!/^(class|struct)$/.test(member.container.kind)) {
    writer.report(problem);
    return [comment];
  }
  const failure = untranslatedCall(writer, problem, syntax);
  const [first, ...rest] = failingMembersOf(writer, member, failure);
  const isConstructor = member.name === '.ctor' && !writer.analysis.construction.stagingOf(member.container);
  if (!isConstructor) return [{ ...first, leading: comment.leading }, ...rest];
  return [{ ...method('constructor', [anyArguments], undefined, [jump('throw', failure)]), leading: comment.leading }];
}

/** The abstract members and those of interfaces that a class has no code for. */
function unimplementedIn(type: TypeSymbol): MemberSymbol[] {
  const inherited = userLineageOf(type).flatMap(({ members }) => members);
  const given = new Set(inherited.filter((each) => each.isOverride && !each.isAbstract).map(rootOf));
  const abstract = type.isAbstract
    ? []
    : inherited.filter((each) => each.isAbstract && !each.isOverride && !given.has(each));
  const basesInterfaces = new Set(type.baseType?.symbol.allInterfaces.map(({ symbol }) => symbol));
  const implemented = new Set(type.implementations.map(({ member }) => member));
  const promised = [...new Set(type.allInterfaces.map(({ symbol }) => symbol))]
    .filter((each) => (!each.module || missingBaseOf(type)) && !basesInterfaces.has(each))
    .flatMap(({ members }) => members)
    .filter((each) => each.isAbstract && !each.isStatic && !each.explicitInterface && !implemented.has(each));
  return [...abstract, ...promised];
}

/** For what a class must have and lacks, because its base is missing or the member could not be read. */
export function missingMembersOf(writer: Writer, type: TypeSymbol): Statement[] {
  const { names } = writer.analysis;
  const byName = new Map(unimplementedIn(type).map((each) => [names.of(each), each]));
  return [...byName].flatMap(([name, member]) => {
    const holder = names.holderOf(type, name);
    if (holder && holder !== member) return [];
    const { file, syntax } = type;
    const fault = unsupported(
      `${member.container.name}.${member.name}, for which ${type.name} has no code,`,
      'Write it by hand.',
    );
    const problem = missingBaseOf(type)?.problem ?? { ...fault, file, syntax };
    return failingMembersOf(writer, member, untranslatedCall(writer, problem, syntax));
  });
}

const isNamedAsClass = ({ name }: { name: string }) => !/^I[A-Z]/.test(name);

function missingBaseOf(type: TypeSymbol) {
  const root = userLineageOf(type).at(-1);
  return root?.baseType?.symbol.keyword ? root.unknownBases.find(isNamedAsClass) : undefined;
}

/** Lets a class whose base is missing go wherever the engine takes one of its own objects, as most such bases would. */
export function missingBaseTypeOf(writer: Writer, type: TypeSymbol, genericName: string): Statement[] {
  const base = type.kind === 'class' && type.baseType?.symbol.keyword && missingBaseOf(type);
  if (!base) return [];
  const { types, names, compilation } = writer.analysis;
  const isTile = base.name.endsWith('Tile');
  const assumedName = isTile ? 'UnityEngine.Tilemaps.TileBase' : 'UnityEngine.MonoBehaviour';
  const assumed = compilation.apiTypes.find(({ fullName }) => fullName === assumedName) as TypeSymbol;
  const clashes = (member: MemberSymbol) => {
    const holder = names.holderOf(assumed, names.of(member));
    return !member.isStatic && holder?.isStatic === false && !(holder.isVirtual && member.isOverride);
  };
  if (types.some((each) => lineageOf(each).includes(type) && each.members.some(clashes))) return [];
  const spelling = isTile ? spell(writer, assumed.type) : writer.typeFrom(dotnet, 'MissingBase');
  const head = `export interface ${genericName} extends ${spelling}`;
  return [{ ...block([], head), leading: ['', ...lineComments(`Its base, ${base.name}, was not migrated.`)] }];
}
