/** Short ways to make the nodes that both the binder and later stages need. */

import type {
  BoundArgument,
  BoundCall,
  BoundConversion,
  BoundExpression,
  BoundUnary,
  ConversionKind,
} from './expressions.js';
import type { BoundBody, BoundStatement } from './statements.js';
import type { LocalSymbol, MethodSymbol } from './symbols.js';
import type { SyntaxNode } from './syntax-node.js';
import type { NamedType, Type } from './types.js';

export function newLocal(name: string, type: Type, syntax: SyntaxNode): LocalSymbol {
  const traits = { refKind: undefined, constant: undefined, isReassigned: false, isCaptured: false };
  return { kind: 'local', name, type, syntax, ...traits };
}

export function converted(operand: BoundExpression, type: Type, conversion: ConversionKind): BoundConversion {
  return { kind: 'conversion', syntax: operand.syntax, type, operand, conversion, isExplicit: false, isChecked: false };
}

/** One value for each of the method's parameters, in their order. */
export function givenArguments({ parameters }: MethodSymbol, values: readonly BoundExpression[]): BoundArgument[] {
  return parameters.map((parameter, order) => ({
    parameter,
    value: values[order],
    refKind: parameter.refKind,
    form: 'given',
    order,
  }));
}

/** A call with no receiver and no type arguments. */
export function callTo(syntax: SyntaxNode, method: MethodSymbol, values: readonly BoundExpression[]): BoundCall {
  const use = { method, container: method.container.type, receiver: undefined, typeArguments: [] };
  return { kind: 'call', syntax, type: method.type, ...use, arguments: givenArguments(method, values) };
}

/** A call of the type's own `operator true` or `operator false`. */
export function truthTest(operand: BoundExpression, operator: 'true' | 'false', container: NamedType): BoundUnary {
  const [method] = container.symbol.membersNamed(operator === 'true' ? 'op_True' : 'op_False') as MethodSymbol[];
  const use = { operator, method, container, isLifted: false, isChecked: false };
  return { kind: 'unary', syntax: operand.syntax, type: method.type, operand, ...use };
}

/** What `=> x` is short for. */
export function conciseBody(statement: BoundStatement): BoundBody {
  const block = { kind: 'block', syntax: statement.syntax, statements: [statement] } as const;
  return { block, isExpression: true, yieldType: undefined };
}
