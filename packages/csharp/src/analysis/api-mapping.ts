/** Reads what an API declaration says about its JavaScript side. api/README.md has the rules. */
import { cached } from '#source';
import { attributeOf, type MemberSymbol, type TypeSymbol } from '../semantics/index.js';

export type MemberMapping =
  /** A member of the receiver or of its class. An indexer's is `get` or `set` and this name; a constructor's, a static. */
  | { readonly form: 'member'; readonly name: string }
  | { readonly form: 'constructor' }
  /** `module` is undefined for JavaScript's own. */
  | { readonly form: 'function'; readonly path: string; readonly module: string | undefined }
  /** A member of the first operand. */
  | { readonly form: 'method' | 'property'; readonly name: string }
  /** A method of what the function `start` makes of the first operand. */
  | { readonly form: 'chain'; readonly name: string; readonly start: string; readonly module: string }
  | { readonly form: 'operator'; readonly symbol: string }
  | { readonly form: 'identity' }
  | { readonly form: 'unsupported'; readonly remedy: string };

export type TypeMapping =
  | { readonly form: 'export'; readonly module: string; readonly path: string }
  | { readonly form: 'spelling'; readonly module: string; readonly spelling: string }
  | { readonly form: 'unsupported'; readonly remedy: string };

type Declaration = MemberSymbol | TypeSymbol;

export function textOfAttribute(symbol: Declaration, name: string): string | undefined {
  return attributeOf(symbol, name)?.arguments[0] as string | undefined;
}

/** The import specifier of an API folder. */
export function specifierOf(folder: string): string {
  return folder.startsWith('playerloop') ? folder : `playerloop/${folder}`;
}

export function typeMappingOf(type: TypeSymbol): TypeMapping {
  const outer = type.container && typeMappingOf(type.container);
  const remedy = textOfAttribute(type, 'JsUnsupported');
  if (remedy !== undefined) return { form: 'unsupported', remedy };
  const module = specifierOf(textOfAttribute(type, 'JsModule') ?? type.module ?? '');
  const spelling = textOfAttribute(type, 'JsType');
  if (spelling) return { form: 'spelling', module, spelling };
  const name = textOfAttribute(type, 'JsName');
  if (!name && outer?.form === 'export') return { ...outer, path: `${outer.path}.${type.name}` };
  return { form: 'export', module, path: name ?? type.name };
}

const mappingAttribute = /^Js(Name|Function|Method|Property|Operator|Identity|Arguments|Unsupported)$/;
const sources = new WeakMap<MemberSymbol, MemberSymbol>();

/** The declaration whose attributes hold for a member: its own, or what it overrides or implements. */
function sourceOf(member: MemberSymbol): MemberSymbol {
  return cached(sources, member, () => {
    const isMapped = member.attributes.some(({ name }) => mappingAttribute.test(name));
    const inherited = isMapped
      ? undefined
      : (member.overridden ?? member.container.implementations.find((each) => each.implementation === member)?.member);
    return inherited && inherited !== member ? sourceOf(inherited) : member;
  });
}

/** The names that the API's operators share with the user's. */
export const operatorMethods: Record<string, string> = {
  op_Addition: 'add',
  op_Subtraction: 'sub',
  op_Multiply: 'mul',
  op_Division: 'div',
  op_Modulus: 'mod',
  op_UnaryNegation: 'neg',
  op_Equality: 'equals',
};

const apiOperators: Record<string, string> = {
  ...operatorMethods,
  op_Inequality: 'equals',
  op_Implicit: 'from',
  op_Explicit: 'from',
};

export function mappingOf(member: MemberSymbol): MemberMapping {
  const source = sourceOf(member);
  const read = (name: string) => textOfAttribute(source, name);
  const remedy = read('JsUnsupported') ?? textOfAttribute(member.container, 'JsUnsupported');
  if (remedy !== undefined) return { form: 'unsupported', remedy };
  const [path, method, property, symbol, name] = ['JsFunction', 'JsMethod', 'JsProperty', 'JsOperator', 'JsName'].map(
    read,
  );
  if (path) {
    const from = (attributeOf(source, 'JsFunction')?.named.get('From') ?? source.module) as string;
    return { form: 'function', path, module: from === 'global' ? undefined : specifierOf(from) };
  }
  if (method) return { form: 'method', name: method };
  if (property) return { form: 'property', name: property };
  if (symbol) return { form: 'operator', symbol };
  if (attributeOf(source, 'JsIdentity')) return { form: 'identity' };
  const start = member.kind === 'method' && member.isExtension && textOfAttribute(member.container, 'JsChain');
  if (start) return { form: 'chain', name: name ?? member.name, start, module: specifierOf(member.module ?? '') };
  if (member.name === '.ctor' && !name) return { form: 'constructor' };
  const standard = member.name.startsWith('op_') ? (apiOperators[member.name] ?? 'CompareTo') : member.name;
  return { form: 'member', name: name ?? (member.name === 'this[]' ? 'Item' : standard) };
}

/** The items of `[JsArguments]`, if the member has it. */
export function argumentListOf(member: MemberSymbol): readonly string[] | undefined {
  return attributeOf(sourceOf(member), 'JsArguments')?.arguments as readonly string[] | undefined;
}

/** The parts of an item such as `typeof(T)`. Other items have no `form`. */
export function typeItemOf(item: string): { form: string | undefined; name: string } {
  const [, form, name] = /^(typeof|hint|default|order)\((\w+)\)$/.exec(item) ?? [];
  return { form, name };
}
