/* The names of C# types in the data, and in Unity's files. */
import { type Compilation, type NamedType, type Type, typeName } from '#csharp';
import { limits } from '#source';

/** With its namespace and its type arguments: `Game.Pair<float>`. */
export function fullNameOf(type: Type): string {
  if (type.kind === 'array') return `${fullNameOf(type.element)}[${','.repeat(type.rank - 1)}]`;
  if (type.kind !== 'named') return typeName(type);
  const { symbol, typeArguments } = type;
  const list = typeArguments.length > 0 ? `<${typeArguments.map(fullNameOf).join(', ')}>` : '';
  return (symbol.keyword ?? symbol.fullName) + list;
}

/** The type for a name as .NET writes it: Game.Outer/Box`1[[System.Single, mscorlib]]. */
export function typeNamed(name: string, compilation: Compilation, depth = 0): NamedType | undefined {
  const [, path = '', list = ''] = /^([^[,]*)(.*)$/s.exec(name) ?? [];
  const arity = Number(/`(\d+)$/.exec(path)?.[1] ?? 0);
  const symbol = compilation.findType(path.replace(/`\d+/g, '').replace(/[/+]/g, '.'), arity);
  if (!symbol || depth > limits.nesting || list.startsWith('[]')) return undefined;
  const typeArguments = argumentsIn(list).flatMap((each) => typeNamed(each, compilation, depth + 1) ?? []);
  return typeArguments.length === symbol.allTypeParameters.length
    ? { kind: 'named', symbol, typeArguments }
    : undefined;
}

/** The texts in the inner brackets of `[[A, assembly],[B, assembly]]`. */
function argumentsIn(list: string): string[] {
  const texts: string[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: bracket, index } of list.matchAll(/[[\]]/g)) {
    if (bracket === '[' && ++depth === 2) start = index + 1;
    if (bracket === ']' && depth-- === 2) texts.push(list.slice(start, index));
  }
  return texts;
}
