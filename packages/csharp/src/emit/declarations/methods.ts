/** Methods, properties, indexers and events. */

import { isAccessorPair, methodsOf } from '../../analysis/code-units.js';
import {
  type EventSymbol,
  externMethod,
  type MemberSymbol,
  type MethodSymbol,
  type PropertySymbol,
} from '../../semantics/index.js';
import { commented } from '../code/comments.js';
import { bodyOf, isGenerator, iteratorMethodOf, signatureOf } from '../code/functions.js';
import { hasBackingField } from '../code/members.js';
import { spell, spellBox } from '../code/types.js';
import { untranslatedCall } from '../code/untranslated.js';
import type { Writer } from '../code/writer.js';
import { assign, forwarding, invoke, jump, member, run, self, word } from '../output/build.js';
import type { Statement } from '../output/tree.js';
import { firstUseOf } from './constructors.js';
import { accessOf, storageNameOf } from './fields.js';

/** Where a member is written: in its class, in an interface, or as an interface's default in a class that lacks it. */
export type Setting = 'class' | 'interface' | 'default';

function modifiersOf(writer: Writer, owner: MemberSymbol, setting: Setting): string {
  if (setting !== 'class') return '';
  const overrides = owner.overridden !== undefined && !owner.overridden.module;
  return `${accessOf(writer, owner)}${owner.isStatic ? 'static ' : ''}${owner.isAbstract ? 'abstract ' : ''}${overrides ? 'override ' : ''}`;
}

/** `name` may begin with `get ` or `set `. `fallback` is the body of an automatic accessor. */
function functionOf(
  writer: Writer,
  method: MethodSymbol,
  name: string,
  setting: Setting,
  fallback?: () => Statement[],
): Statement[] {
  const owner = method.owner ?? method;
  const body = setting === 'interface' ? undefined : writer.analysis.compilation.bodyOf(method);
  const isAccessor = /^[gs]et /.test(name);
  const yields = isGenerator(method, body) && !isAccessor;
  return writer.inMember(method, () =>
    writer.inFrame({ isDetached: false }, (): Statement[] => {
      const signature = signatureOf(writer, method, body);
      if (name.startsWith('set ')) signature.returns = undefined;
      if (setting === 'interface') for (const parameter of signature.parameters) parameter.value = undefined;
      const head = `${modifiersOf(writer, owner, setting)}${yields ? '*' : ''}${name}`;
      const start = method.isStatic ? firstUseOf(writer, method.container) : [];
      if (body?.yieldType && !yields && setting === 'class') {
        const { code, generator } = iteratorMethodOf(writer, method, body, signature);
        return [{ kind: 'function', head, signature, body: [...start, jump('return', code)] }, generator];
      }
      const statements = body
        ? bodyOf(writer, method, body, yields)
        : setting === 'interface' || owner.isAbstract
          ? undefined
          : fallback?.();
      return [{ kind: 'function', head, signature, body: statements && [...start, ...statements] }];
    }),
  );
}

function methodOf(writer: Writer, method: MethodSymbol, setting: Setting): Statement[] {
  if (method.isPartial && !method.hasBody) return [];
  if (method.methodKind === 'destructor') {
    const message = `The finalizer of ${method.container.name} is left out, as JavaScript has none.`;
    writer.warn('unsupported-language', message, 'Move its work to Dispose or OnDestroy.', method.syntax);
    return [];
  }
  const fallback = () => {
    if (method.isImplicit)
      return method.parameters.map((each) =>
        run(
          writer.analysis.facts.references.isFilledInPlace(each)
            ? invoke(word(writer.nameOf(each)), 'copy', member(self, each.name))
            : assign(member(word(writer.nameOf(each)), 'value'), member(self, each.name)),
        ),
      );
    return externBodyOf(writer, method);
  };
  return functionOf(writer, method, writer.analysis.names.of(method), setting, fallback);
}

function externBodyOf(writer: Writer, { name, file, syntax }: MemberSymbol): Statement[] {
  return [jump('throw', untranslatedCall(writer, { ...externMethod(name), file, syntax }, syntax))];
}

/** The nearest accessor of the kind, which an override that leaves it out inherits. An abstract one has no code. */
function inherited(property: MemberSymbol | undefined, kind: 'getter' | 'setter'): MethodSymbol | undefined {
  if (property?.kind !== 'property' || property.isAbstract) return undefined;
  return property[kind] ?? inherited(property.overridden, kind);
}

function propertyOf(writer: Writer, property: PropertySymbol, setting: Setting): Statement[] {
  const name = writer.analysis.names.of(property);
  const isIndexer = property.parameters.length > 0;
  const isBox = writer.analysis.facts.references.isBoxedResult(property.getter);
  if (setting === 'interface' && !isIndexer) {
    const type = (isBox ? spellBox : spell)(writer, property.type);
    return [{ kind: 'field', head: `${property.setter ? '' : 'readonly '}${name}`, type }];
  }
  const separator = isIndexer ? '' : isAccessorPair(property) ? '_' : ' ';
  const stored = member(self, storageNameOf(writer, property));
  const accessors = methodsOf(property).flatMap((method) => {
    const isGetter = method === property.getter;
    const automatic = () => [isGetter ? jump('return', stored) : run(assign(stored, word('value')))];
    const fallback = property.isAuto ? automatic : () => externBodyOf(writer, property);
    return commented(
      method.syntax,
      functionOf(writer, method, `${isGetter ? 'get' : 'set'}${separator}${name}`, setting, fallback),
    );
  });
  if (separator !== ' ' || property.isAbstract) return accessors;
  // In JavaScript, overriding one accessor hides the other.
  const [type, base] = [spell(writer, property.type), member(word('super'), name)];
  const head = modifiersOf(writer, property, setting);
  if (!property.getter && inherited(property, 'getter')) accessors.push(forwarding('get', name, type, base, head));
  if (!property.setter && inherited(property, 'setter')) accessors.push(forwarding('set', name, type, base, head));
  return accessors;
}

function eventAccessorsOf(writer: Writer, event: EventSymbol, setting: Setting): Statement[] {
  const name = writer.analysis.names.of(event);
  return (['add', 'remove'] as const).flatMap((verb): Statement | Statement[] => {
    const method = verb === 'add' ? event.adder : event.remover;
    if (method) return functionOf(writer, method, `${verb}_${name}`, setting);
    const stored = member(self, name);
    const changed = () =>
      writer.helper(verb === 'add' ? 'Delegates.Combine' : 'Delegates.Remove', stored, word('value'));
    const body = event.isAbstract ? undefined : [run(assign(stored, changed()))];
    const signature = { parameters: [{ name: 'value', type: spell(writer, event.type) }], returns: 'void' };
    return { kind: 'function', head: `${modifiersOf(writer, event, setting)}${verb}_${name}`, signature, body };
  });
}

export function codeMemberOf(writer: Writer, member: MemberSymbol, setting: Setting): Statement[] {
  if (member.kind === 'method') return methodOf(writer, member, setting);
  if (member.kind === 'event')
    return writer.analysis.facts.hasAccessors(member) ? eventAccessorsOf(writer, member, setting) : [];
  return member.kind === 'property' && (!member.isAuto || hasBackingField(member))
    ? propertyOf(writer, member, setting)
    : [];
}
