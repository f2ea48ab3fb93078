/** What the run time is told of a type of the user's, where the program could otherwise see that it is missing. */
import { interfacesOf, isKindOf, keywordOf, type NamedType, sameType, type TypeSymbol } from '../../semantics/index.js';
import { topLevelName } from '../analysis/identifiers.js';
import { lacksValue, sharesClass } from '../analysis/type-shapes.js';
import { exactTokenOf, tokenOf } from '../code/tokens.js';
import { declaredNameOf, showsFullName } from '../code/type-names.js';
import { classOf } from '../code/types.js';
import type { Writer } from '../code/writer.js';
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
  if (type.kind === 'class' && (type.isAbstract || type.isStatic) && uses.members.has('Type.IsAbstract'))
    facts.push(['isAbstract', word('true')]);
  if (
    type.enumType &&
    keywordOf(type.enumType) !== 'int' &&
    ['Enum.GetUnderlyingType', 'Type.GetTypeCode'].some((name) => uses.members.has(name))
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
