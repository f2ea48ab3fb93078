/** The members of a type: those that its declarations list, and those that C# adds. */
import type * as Syntax from '../../syntax/index.js';
import { binaryOperatorNames, unaryOperatorNames } from '../model/operators.js';
import type { TypeSymbol } from '../model/symbols.js';
import type { SyntaxNode } from '../model/syntax-node.js';
import { typeName } from '../model/type-facts.js';
import { type AnyMember, DeclaredEvent, DeclaredField, DeclaredMethod, DeclaredProperty } from './members.js';
import type { Scope } from './scopes.js';

export interface TypePart {
  readonly file: Scope['file'];
  readonly syntax: Syntax.AnyTypeDeclaration;
  /** Inside the declaration. */
  readonly scope: Scope;
}

export function listMembers(symbol: TypeSymbol, parts: readonly TypePart[]): AnyMember[] {
  const written = withoutPartialDeclarations(parts.flatMap((part) => membersOfPart(symbol, part)));
  const members = [...parts.flatMap((part) => positionalMembers(symbol, part, written)), ...written];
  if (symbol.kind === 'class' && !symbol.isStatic && !members.some((member) => member.name === '.ctor')) {
    const { scope, syntax } = parts[0];
    members.push(
      new DeclaredMethod(scope, { name: '.ctor', syntax, modifiers: ['public'], isImplicit: true }, 'constructor'),
    );
  }
  return members;
}

function membersOfPart(symbol: TypeSymbol, { scope, syntax }: TypePart): AnyMember[] {
  switch (syntax.kind) {
    case 'TypeDeclaration':
      return syntax.members.flatMap((member) => declareMember(scope, member));
    case 'EnumDeclaration':
      return syntax.members.map((member) => {
        const { name, attributes, value } = member;
        const parts = { name, syntax: member, attributes, type: () => symbol.type, initializer: value };
        return new DeclaredField(scope, { ...parts, modifiers: ['public', 'const'] });
      });
    case 'DelegateDeclaration': {
      const parts = { name: 'Invoke', syntax, type: syntax.returnType, parameters: syntax.parameters };
      return [new DeclaredMethod(scope, { ...parts, modifiers: ['public'], isImplicit: true }, 'ordinary')];
    }
  }
}

function declareMember(scope: Scope, syntax: Syntax.Member): AnyMember | AnyMember[] {
  switch (syntax.kind) {
    case 'Field':
    case 'EventField': {
      const { modifiers, attributes, type } = syntax;
      return syntax.declarators.map((each) => {
        const parts = { name: each.name, syntax: each, modifiers, attributes, type, initializer: each.initializer };
        return syntax.kind === 'Field' ? new DeclaredField(scope, parts) : new DeclaredEvent(scope, parts);
      });
    }
    case 'Property':
      return new DeclaredProperty(scope, { ...syntax, syntax });
    case 'Indexer':
      return new DeclaredProperty(scope, { ...syntax, syntax, name: 'this[]' });
    case 'EventProperty':
      return new DeclaredEvent(scope, { ...syntax, syntax });
    case 'Method':
      return new DeclaredMethod(scope, { ...syntax, syntax, type: syntax.returnType }, 'ordinary');
    case 'Constructor': {
      const { initializer: chain, ...rest } = syntax;
      const isStatic = syntax.modifiers.includes('static');
      const parts = { ...rest, syntax, name: isStatic ? '.cctor' : '.ctor', chain };
      return new DeclaredMethod(scope, parts, isStatic ? 'staticConstructor' : 'constructor');
    }
    case 'Destructor':
      return new DeclaredMethod(scope, { ...syntax, syntax, name: '.dtor' }, 'destructor');
    case 'Operator': {
      const { operator, parameters, returnType } = syntax;
      const name = (parameters.length === 1 ? unaryOperatorNames : binaryOperatorNames)[operator] ?? `op_${operator}`;
      const kind = operator === 'implicit' || operator === 'explicit' ? 'conversion' : 'operator';
      return new DeclaredMethod(scope, { ...syntax, syntax, name, type: returnType }, kind);
    }
    default:
      return [];
  }
}

function withoutPartialDeclarations(members: AnyMember[]): AnyMember[] {
  const partials = members.filter((member): member is DeclaredMethod => member.kind === 'method' && member.isPartial);
  const signatureOf = ({ name, parameters }: DeclaredMethod) =>
    `${name} ${parameters.map(({ type }) => typeName(type))}`;
  const implemented = new Set(partials.filter(({ hasBody }) => hasBody).map(signatureOf));
  const dropped = new Set<AnyMember>(
    partials.filter((method) => !method.hasBody && implemented.has(signatureOf(method))),
  );
  return members.filter((member) => !dropped.has(member));
}

/** What `record R(int A)` stands for. */
function positionalMembers(
  symbol: TypeSymbol,
  { scope, syntax }: TypePart,
  written: readonly AnyMember[],
): AnyMember[] {
  if (syntax.kind !== 'TypeDeclaration' || !syntax.parameters) return [];
  const { parameters, baseArguments, start, end } = syntax;
  const shared = { syntax, modifiers: ['public'] as const, isImplicit: true };
  const chain =
    baseArguments &&
    ({ kind: 'ConstructorInitializer', target: 'base', arguments: baseArguments, start, end } as const);
  const members: AnyMember[] = [
    new DeclaredMethod(scope, { ...shared, name: '.ctor', parameters, chain }, 'constructor'),
  ];
  if (!syntax.isRecord) return members;
  for (const parameter of parameters) {
    const { name, type, attributes } = parameter;
    if (written.some((member) => member.name === name) || inherits(symbol, name)) continue;
    const accessors = [impliedAccessor(parameter, 'get'), impliedAccessor(parameter, 'init')];
    const initializer: Syntax.Name = {
      kind: 'Name',
      name,
      typeArguments: [],
      start: parameter.start,
      end: parameter.end,
    };
    members.push(
      new DeclaredProperty(scope, { ...shared, name, syntax: parameter, type, attributes, accessors, initializer }),
    );
  }
  const isDeconstruct = ({ name, parts }: AnyMember) =>
    name === 'Deconstruct' && parts.parameters?.length === parameters.length;
  if (parameters.length > 0 && !written.some(isDeconstruct)) {
    const outs = parameters.map((parameter) => ({ ...parameter, modifier: 'out' as const, default: undefined }));
    members.push(new DeclaredMethod(scope, { ...shared, name: 'Deconstruct', parameters: outs }, 'ordinary'));
  }
  return members;
}

function inherits(symbol: TypeSymbol, name: string): boolean {
  const base = symbol.baseType?.symbol;
  return base !== undefined && (base.membersNamed(name).some((member) => !member.isAbstract) || inherits(base, name));
}

function impliedAccessor({ start, end }: SyntaxNode, keyword: 'get' | 'init'): Syntax.Accessor {
  return { kind: 'Accessor', keyword, attributes: [], modifiers: [], body: undefined, start, end };
}
