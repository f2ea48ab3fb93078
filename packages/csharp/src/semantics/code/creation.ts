/** `new` in all its forms, and initializers. */
import type * as Syntax from '../../syntax/index.js';
import { isAccessible } from '../declarations/accessibility.js';
import type { BoundArgument, BoundExpression, BoundObjectInitializer } from '../model/expressions.js';
import { unsupported } from '../model/problems.js';
import type { MethodSymbol, TypeSymbol } from '../model/symbols.js';
import type { SyntaxNode } from '../model/syntax-node.js';
import { isDelegate, isValueType, typeName, withoutNullable } from '../model/type-facts.js';
import type { ArrayType, NamedType, Type } from '../model/types.js';
import { completeArguments, readArguments, refuseArguments } from './arguments.js';
import { assign } from './assignments.js';
import { type Binder, placeholder } from './binder.js';
import { asDelegate, callMember } from './calls.js';
import { commonType, convert } from './conversions.js';
import { bindElement, bindIndex } from './indexing.js';
import { dataMember } from './names.js';
import { type Operand, ofAnyType } from './operand.js';
import { type Argument, chooseOverload } from './overloads.js';
import { tupleOf } from './tuples.js';

export function bindObjectCreation(binder: Binder, syntax: Syntax.ObjectCreation): Operand {
  if (syntax.type) return create(binder, syntax, binder.type(syntax.type));
  return ofAnyType(syntax, 'new()', (type) => convert(binder, create(binder, syntax, withoutNullable(type)), type));
}

/** `throw new()` makes an `Exception`. */
export function bindThrown(binder: Binder, syntax: Syntax.Expression): BoundExpression {
  const operand = binder.operand(syntax);
  return operand.type ? binder.settle(operand) : convert(binder, operand, binder.program.system('Exception'));
}

function create(binder: Binder, syntax: Syntax.ObjectCreation, type: Type): BoundExpression {
  if (type.kind === 'unknown') binder.requireKnown(type);
  binder.requireSupported(syntax, type);
  const args = readArguments(binder, syntax.arguments);
  const source = args[0]?.operand;
  if (isDelegate(type) && source && source.kind !== 'pending' && isDelegate(source.type))
    return asDelegate(syntax, source, type);
  if (args.length === 1 && (isDelegate(type) || type.kind === 'nullable'))
    return convert(binder, args[0].operand, type);
  if (type.kind === 'tuple' && args.length === type.elements.length) return tupleOf(binder, syntax, args).bindAs(type);
  const declaresDefault =
    type.kind === 'named' && constructorsOf(binder, type).some(({ member }) => member.parameters.length === 0);
  const isImplicit = type.kind === 'typeParameter' || (args.length === 0 && isValueType(type) && !declaresDefault);
  if (isImplicit && !syntax.initializer && type.kind !== 'typeParameter') return { kind: 'default', syntax, type };
  const called = isImplicit ? { method: undefined, arguments: [] } : chooseConstructor(binder, syntax, type, args);
  return {
    kind: 'new',
    syntax,
    type,
    ...called,
    initializer: syntax.initializer && bindObjectInitializer(binder, syntax.initializer, type),
  };
}

/** `made` is the type of the whole object, which for `base(...)` is not `container`. */
function constructorsOf(binder: Binder, container: NamedType, made = container.symbol) {
  const all = container.symbol.membersNamed('.ctor') as readonly MethodSymbol[];
  return all.filter((member) => isAccessible(member, binder.scope.type, made)).map((member) => ({ member, container }));
}

export function chooseConstructor(
  binder: Binder,
  syntax: SyntaxNode,
  type: Type,
  args: readonly Argument[],
  made?: TypeSymbol,
): { method: MethodSymbol; arguments: BoundArgument[] } {
  if (type.kind !== 'named') return binder.refuse(syntax, `${typeName(type)} has no constructors.`);
  const candidates = constructorsOf(binder, type, made);
  const match =
    chooseOverload(binder, candidates, args) ??
    refuseArguments(binder, syntax, `new ${type.symbol.name}`, candidates, args);
  return { method: match.member, arguments: completeArguments(binder, syntax, match, args) };
}

export function bindObjectInitializer(binder: Binder, syntax: Syntax.Initializer, type: Type): BoundObjectInitializer {
  const target = placeholder(syntax, type);
  return { target, steps: stepsOf(binder, syntax, target) };
}

function stepsOf(binder: Binder, { elements }: Syntax.Initializer, target: BoundExpression): BoundExpression[] {
  return elements.flatMap((element) => {
    if (element.kind === 'MemberInitializer' || element.kind === 'IndexInitializer') {
      const part =
        element.kind === 'MemberInitializer'
          ? dataMember(binder, target, element.name, element)
          : bindElement(binder, element, target, readArguments(binder, element.arguments));
      const { value } = element;
      return value.kind === 'Initializer'
        ? stepsOf(binder, value, part)
        : assign(binder, element, part, binder.operand(value));
    }
    const items = element.kind === 'Initializer' ? element.elements : [element];
    return callMember(
      binder,
      element,
      target,
      'Add',
      items.map((item) => ({ operand: operandOf(binder, item) })),
    );
  });
}

function operandOf(binder: Binder, element: Syntax.InitializerElement): Operand {
  const isBraces =
    element.kind === 'Initializer' || element.kind === 'MemberInitializer' || element.kind === 'IndexInitializer';
  return isBraces ? binder.refuse(element, 'An expression is expected here.') : binder.operand(element);
}

export function bindArrayCreation(binder: Binder, syntax: Syntax.ArrayCreation): BoundExpression {
  if (syntax.isStackAlloc) binder.fail(syntax, unsupported('stackalloc', 'Use an array.'));
  const element = syntax.elementType && binder.type(syntax.elementType);
  if (syntax.initializer) return filledArray(binder, syntax, syntax.initializer, syntax.rank, element);
  if (!element) return binder.refuse(syntax, 'The array needs a type.');
  const sizes = syntax.sizes.map((size) => bindIndex(binder, binder.operand(size)));
  return { kind: 'newArray', syntax, type: { kind: 'array', element, rank: syntax.rank }, sizes, elements: undefined };
}

/** The value of a variable or field, which for an array may be bare braces. */
export function bindInitialValue(
  binder: Binder,
  syntax: Syntax.Expression | Syntax.Initializer,
  type: Type,
): BoundExpression {
  if (syntax.kind !== 'Initializer') return convert(binder, binder.operand(syntax), type);
  if (type.kind === 'array') return filledArray(binder, syntax, syntax, type.rank, type.element);
  return binder.refuse(syntax, 'Only an array can be given as braces.');
}

function filledArray(
  binder: Binder,
  syntax: SyntaxNode,
  initializer: Syntax.Initializer,
  rank: number,
  given: Type | undefined,
): BoundExpression {
  const lengths = [initializer.elements.length];
  let items = initializer.elements;
  while (lengths.length < rank) {
    const rows = items.map((row) =>
      row.kind === 'Initializer' ? row.elements : binder.refuse(row, 'A row is expected here.'),
    );
    if (rows.some((row) => row.length !== rows[0].length))
      binder.refuse(syntax, 'The rows of the array differ in length.');
    lengths.push(rows[0]?.length ?? 0);
    items = rows.flat();
  }
  const operands = items.map((item) => operandOf(binder, item));
  const element =
    given ?? commonType(binder, operands) ?? binder.refuse(syntax, 'The elements of the array share no type.');
  const type: ArrayType = { kind: 'array', element, rank };
  const sizes = lengths.map((length) => binder.literal(syntax, 'int', length));
  return {
    kind: 'newArray',
    syntax,
    type,
    sizes,
    elements: operands.map((operand) => convert(binder, operand, element)),
  };
}
