import type { Json } from '../data.js';
import {
  fieldsOf,
  fileIdOf,
  flagOf,
  type Mapping,
  mappingOf,
  mappingsOf,
  numberOf,
  textOf,
  type Value,
} from '../yaml/values.js';
import { floatOf, integerOf } from './scalars.js';
import type { ValueReader } from './value-reader.js';

/** What the inspector gives a call in place of the event's arguments: the C# type's name, and the value. */
function fixedArguments({ m_Mode, m_Arguments }: Mapping, reader: ValueReader): [string, Json][] | undefined {
  const values = mappingOf(m_Arguments);
  switch (numberOf(m_Mode, 1)) {
    case 0:
      return undefined;
    case 2: {
      const name = textOf(values.m_ObjectArgumentAssemblyTypeName)
        .split(',')[0]
        .replace(/.*[.+]/, '');
      return [[name, reader.reference(values.m_ObjectArgument, name)]];
    }
    case 3:
      return [['Int32', integerOf(values.m_IntArgument ?? '0', { kind: 'integer', bytes: 4, signed: true })]];
    case 4:
      return [['Single', floatOf(values.m_FloatArgument ?? '0')]];
    case 5:
      return [['String', textOf(values.m_StringArgument)]];
    case 6:
      return [['Boolean', flagOf(values.m_BoolArgument)]];
    default:
      return [];
  }
}

/** The persistent calls of a UnityEvent. One with no target or no method does nothing in Unity, and is dropped. */
export function listenersOf(event: Value, parameterTypes: readonly string[], reader: ValueReader): Json[] {
  return mappingsOf(mappingOf(fieldsOf(event).m_PersistentCalls).m_Calls).flatMap((call) => {
    const name = textOf(call.m_MethodName);
    if (name === '' || fileIdOf(call.m_Target) === '0') return [];
    const target = reader.reference(call.m_Target, 'Object');
    if (target === null) return [];
    const fixed = fixedArguments(call, reader);
    const types = fixed?.map(([type]) => type) ?? parameterTypes;
    const method = reader.session.references.classAt(call.m_Target, reader.file)?.methodFor(name, types);
    const off = call.m_CallState === '0' || undefined;
    if (method !== undefined) return [{ target, method, arguments: fixed?.map(([, value]) => value), off }];
    const signature = `${name}(${types.join(', ')})`;
    reader.warn('missing-method', `calls ${signature}, which its target lacks.`, 'Choose another method in Unity.');
    return [];
  });
}
