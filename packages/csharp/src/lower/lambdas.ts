import {
  type BoundArgument,
  type BoundLambda,
  type BoundMethodReference,
  type MethodSymbol,
  type NamedType,
  type ParameterSymbol,
  typeIn,
} from '../semantics/index.js';
import { spanOf } from './build.js';

/** `(x) => F(x)` for the static method `F`, so that a pass can change the call. */
export function lambdaCalling(node: BoundMethodReference): BoundLambda {
  const { method, container, typeArguments } = node;
  const syntax = spanOf(node.syntax);
  const delegate = node.type as NamedType;
  const invoked = delegate.symbol.invoke as MethodSymbol;
  const parameters = invoked.parameters.map(
    ({ type, refKind }, at): ParameterSymbol => ({
      kind: 'parameter',
      name: method.parameters[at].name,
      type: typeIn(delegate, type),
      syntax,
      refKind,
      isParams: false,
      isOptional: false,
      isReassigned: false,
      isCaptured: false,
      attributes: [],
    }),
  );
  const args = parameters.map((variable, order): BoundArgument => {
    const value = { kind: 'variable', syntax, type: variable.type, variable } as const;
    return { parameter: method.parameters[order], value, refKind: variable.refKind, form: 'given', order };
  });
  const call = { syntax, type: method.type, method, container, typeArguments, receiver: undefined, arguments: args };
  const statements = [{ kind: 'return', syntax, value: { kind: 'call', ...call } }] as const;
  const body = { block: { kind: 'block', syntax, statements }, isExpression: true, yieldType: undefined } as const;
  return { kind: 'lambda', syntax: node.syntax, type: delegate, parameters, isAsync: false, body };
}
