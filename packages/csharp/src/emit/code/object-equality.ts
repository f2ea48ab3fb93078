/** Searches and keys that must go by `Equals(object)`; analysis/equatables.ts says for which element types. */
import { type BoundCall, keywordOf, type Type, typeName } from '../../semantics/index.js';
import type { Expression } from '../output/tree.js';
import { dotnet, type Writer } from './writer.js';

type Use = Pick<BoundCall, 'method' | 'container' | 'arguments'> & { readonly typeArguments?: readonly Type[] };

const hashed = /^(HashSet|(Concurrent)?Dictionary|Hashtable)$/;
const searches = /^(Contains(Value)?|(Last)?IndexOf|Remove)$/;
const queries =
  /^(Distinct|Union|Intersect|Except|Contains|SequenceEqual|GroupBy|(Group)?Join|To(HashSet|Dictionary|Lookup))$/;

/** The type of what the member compares. */
function comparedBy({ method, container, typeArguments = [], arguments: args }: Use): Type | undefined {
  const { name, namespace } = container.symbol;
  if (method.module !== 'dotnet') return undefined;
  if (method.name === '.ctor')
    return hashed.test(name) ? (container.typeArguments[0] ?? container.symbol.baseType) : undefined;
  if (namespace === 'System.Linq') {
    const key = method.typeParameters.findIndex((each) => each.name === 'TKey');
    return queries.test(method.name) ? typeArguments[Math.max(key, 0)] : undefined;
  }
  const isScanned =
    (namespace.startsWith('System.Collections') || name === 'Array') && !/Set$|Dictionary|Hashtable|Sorted/.test(name);
  const isSearch = searches.test(method.name) && (isScanned || method.name === 'ContainsValue');
  const item = args.find(({ parameter: { type } }) => type.kind === 'typeParameter' || keywordOf(type) === 'object');
  return isSearch ? item?.value.type : undefined;
}

export function comparesObjects({ analysis }: Writer, element: Type | undefined): element is Type {
  return element !== undefined && analysis.comparedAsObjects(element);
}

/** Adds a comparer to a constructor's or a query's operands, or gives another call to make instead of a search. */
export function withObjectEquality(writer: Writer, use: Use, operands: Expression[]): Expression | undefined {
  const { method, container, arguments: args } = use;
  const element = comparedBy(use);
  const comparer = args.find(({ parameter }) => parameter.name === 'comparer');
  if (comparer?.form === 'given' || !element) return undefined;
  const canBeTold = comparesObjects(writer, element);
  if (canBeTold && (comparer || method.name === '.ctor')) {
    operands.push(writer.value(dotnet, 'ByObjectEquals.Comparer'));
    return undefined;
  }
  // The non-generic `IList` may be a list of any type, which knows best.
  if (container.symbol.fullName === 'System.Collections.IList') return undefined;
  const isList = /^((Array|I)?List|Array|Queue|Stack|(ReadOnly)?Collection)$/.test(container.symbol.name);
  if (canBeTold && isList && operands.length === 2 && method.name !== 'LastIndexOf')
    return writer.helper(`ByObjectEquals.${method.name}`, ...operands);
  if (writer.analysis.tokens.valuesOf(element).some((each) => comparesObjects(writer, each))) {
    const message = `${container.symbol.name}.${method.name.replace('.ctor', 'new')} of ${typeName(element)} uses an element's IEquatable, where .NET may use Equals(object).`;
    writer.warn('erased-type', message, 'In each class that has IEquatable, override Equals(object) to call it.');
  }
  return undefined;
}
