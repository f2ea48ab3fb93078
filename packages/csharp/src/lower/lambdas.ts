import {
  type BoundLambda,
  type BoundMethodReference,
  callTo,
  conciseBody,
  invokeOf,
  type NamedType,
  type ParameterSymbol,
  typeIn,
} from '../semantics/index.js';
import { read, spanOf } from './build.js';

/** `(x) => F(x)` for the static method `F`, so that a pass can change the call. */
export function lambdaCalling(node: BoundMethodReference): BoundLambda {
  const { method, container, typeArguments } = node;
  const syntax = spanOf(node.syntax);
  const delegate = node.type as NamedType;
  const parameters = invokeOf(delegate).parameters.map(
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
  const values = parameters.map((each) => read(each));
  const body = conciseBody({
    kind: 'return',
    syntax,
    value: { ...callTo(syntax, method, values), container, typeArguments },
  });
  return { kind: 'lambda', syntax: node.syntax, type: delegate, parameters, isAsync: false, body };
}
