/** The names by which types are known at run time. */
import type { TypeSymbol } from '../../semantics/index.js';
import type { Writer } from './writer.js';

/** As `describeType` takes it: `Game.Table<,>+Row`, `System.Func<in, out>`. */
export function declaredNameOf({ container, namespace, name, typeParameters }: TypeSymbol): string {
  const outer = container ? `${declaredNameOf(container)}+` : namespace && `${namespace}.`;
  const list = typeParameters.map(({ variance }) => variance ?? '').join(typeParameters[0]?.variance ? ', ' : ',');
  return `${outer}${name}${typeParameters.length > 0 ? `<${list}>` : ''}`;
}

/** Whether the program reads the namespace of some `Type`. */
function readsFullNames({ analysis: { usage, tokens } }: Writer): boolean {
  return usage.usesFullNames || ['Namespace', 'GetInterface'].some((name) => tokens.uses.members.has(`Type.${name}`));
}

/** Whether the program may show the type's name with its namespace, alone or as a type argument. */
export function showsFullName(writer: Writer, symbol: TypeSymbol): boolean {
  const { visibility, identified, uses } = writer.analysis.tokens;
  if (identified.has(symbol)) return visibility.printsTypes || readsFullNames(writer);
  if (symbol.isStatic || !readsFullNames(writer)) return false;
  const isParent =
    symbol.kind === 'interface'
      ? uses.members.has('Type.GetInterfaces') || uses.members.has('Type.GetInterface')
      : symbol.kind === 'class' && uses.members.has('Type.BaseType');
  return isParent || visibility.isAsked(symbol);
}
