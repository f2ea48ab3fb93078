/** Emits run-time type information for a user's type, only where the program could notice its absence. */

import { constructorsOf } from '../../analysis/construction.js';
import { topLevelName } from '../../analysis/identifiers.js';
import { lacksValue, sharesClass } from '../../analysis/type-shapes.js';
import {
  givenArguments,
  interfacesOf,
  isKindOf,
  keywordOf,
  type MethodSymbol,
  type NamedType,
  sameType,
  type Type,
  type TypeSymbol,
} from '../../semantics/index.js';
import { constructUser } from '../code/creation.js';
import { exactTokenOf, tokenOf } from '../code/tokens.js';
import { declaredNameOf, showsFullName } from '../code/type-names.js';
import { classOf } from '../code/types.js';
import { dotnet, type Writer } from '../code/writer.js';
import { array, arrow, object, run, text, word } from '../output/build.js';
import type { Expression, Statement } from '../output/tree.js';

/** Those that neither `extends` nor `static interfaces` shows in full. */
function hiddenParentsOf({ kind, baseType, interfaces, allInterfaces }: TypeSymbol): NamedType[] {
  if (kind === 'interface') return [...interfaces];
  const inherited = baseType ? interfacesOf(baseType) : [];
  const own = allInterfaces.filter((each) => !inherited.some((other) => sameType(each, other)));
  const bases = kind === 'class' && baseType && !keywordOf(baseType) ? [baseType] : [];
  return [...bases, ...own].filter(
    ({ symbol, typeArguments }) => typeArguments.length > 0 || lacksValue(symbol) || sharesClass(symbol),
  );
}

/** What `Activator` needs to choose among constructors that are `init` methods. */
function listedConstructorsOf(writer: Writer, type: TypeSymbol): Expression[] {
  const isStaged = writer.analysis.construction.stagingOf(type);
  if (!isStaged || type.isAbstract || type.allTypeParameters.length > 0) return [];
  // A type that is only the API's may have no token, so any value passes for it.
  const testOf = (each: Type) =>
    keywordOf(each) || (each.kind === 'named' && !each.symbol.module) ? tokenOf(writer, each) : undefined;
  const isCallable = ({ accessibility, parameters }: MethodSymbol) =>
    accessibility === 'public' && parameters.length > 0 && !parameters.some(({ refKind }) => refKind);
  return constructorsOf(type)
    .filter(isCallable)
    .map((method) => {
      const names = method.parameters.map((_, at) => `arg${at + 1}`);
      const values = method.parameters.map(({ type }, at) =>
        writer.standIn({ syntax: method.syntax, type }, word(names[at])),
      );
      const args = givenArguments(method, values);
      const tests = method.parameters.map((each) => testOf(each.type) ?? writer.value(dotnet, 'Types.object'));
      return array([array(tests), arrow(names, constructUser(writer, type.type, method, args))]);
    });
}

function factsOf(writer: Writer, type: TypeSymbol): [string, Expression][] {
  const { visibility, uses } = writer.analysis.tokens;
  const facts: [string, Expression][] = [];
  if (type.kind !== 'enum' && visibility.needsSupertypes(type)) {
    const tokens = hiddenParentsOf(type).map((each) =>
      exactTokenOf(writer, each, ({ name }) => word(topLevelName(name))),
    );
    const names = type.allTypeParameters.map(({ name }) => topLevelName(name));
    if (tokens.length > 0) facts.push(['supertypes', arrow(names, array(tokens))]);
  }
  const constructors = uses.choosesConstructors ? listedConstructorsOf(writer, type) : [];
  if (constructors.length > 0) facts.push(['constructors', arrow([], array(constructors))]);
  if (type.kind === 'class' && (type.isAbstract || type.isStatic) && uses.members.has('Type.IsAbstract'))
    facts.push(['isAbstract', word('true')]);
  if (
    type.enumType &&
    keywordOf(type.enumType) !== 'int' &&
    ['Enum.GetUnderlyingType', 'Enum.ToObject', 'Type.GetTypeCode'].some((name) => uses.members.has(name))
  )
    facts.push(['underlying', tokenOf(writer, type.enumType)]);
  return facts;
}

/** Whether a plain class's `typeName` can hold its full name. The engine knows its own kind by their simple names. */
export function canShowFullName(type: TypeSymbol): boolean {
  const isPlain = /^(class|struct)$/.test(type.kind) && !type.isStatic && !type.isRecord;
  return isPlain && type.allTypeParameters.length === 0 && !isKindOf(type, 'UnityEngine.Object');
}

/** A generic type's name also tells its number of type parameters, and their variance. */
function needsName(writer: Writer, type: TypeSymbol): boolean {
  const { tokens, usage } = writer.analysis;
  const isFull = showsFullName(writer, type);
  if (type.allTypeParameters.length === 0 || type.kind === 'enum')
    return isFull && !canShowFullName(type) && declaredNameOf(type) !== type.name;
  const isInspected = [...tokens.uses.members].some((name) => /^Type\.(?!op_|Equals)/.test(name));
  const isShown = isFull || isInspected || usage.printed.has(type);
  return tokens.visibility.needsVariance(type) || (isShown && tokens.identified.has(type));
}

/** A call of `describeType`, or nothing. It names other types only inside a function, as they may load later. */
export function descriptionOf(writer: Writer, type: TypeSymbol): Statement[] {
  const facts = factsOf(writer, type);
  if (facts.length === 0 && !needsName(writer, type)) return [];
  const rest = facts.length > 0 ? [object(facts)] : [];
  return [run(writer.helper('describeType', classOf(writer, type), text(declaredNameOf(type)), ...rest))];
}
