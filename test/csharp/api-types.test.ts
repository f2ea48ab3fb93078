// The output never imports a name that playerloop does not export, in whatever way the C# names a type of the API.
import { expect, test } from 'vitest';
import { bind, withNestedTypes } from '../../packages/csharp/src/semantics/index.js';
import { compile, load, typeErrorsOf } from './compile.js';

const types = withNestedTypes(bind([]).apiTypes).filter(
  ({ accessibility, fullName }) => accessibility === 'public' && !/^(Js|System\.Void$)/.test(fullName),
);

function nameOf({ container, namespace, name, typeParameters }) {
  const args = typeParameters.map(({ constraints }) => (constraints.isStruct ? 'int' : 'Script'));
  const outer = container ? `${nameOf(container)}.` : `global::${namespace && `${namespace}.`}`;
  return `${outer}${name}${args.length > 0 ? `<${args}>` : ''}`;
}

const canBeMade = (type) =>
  type.membersNamed('.ctor').some(({ isImplicit, parameters }) => !isImplicit && parameters.length === 0);

function usesOf(type, at) {
  const name = nameOf(type);
  const values = type.isStatic
    ? ''
    : `static ${name} shared; ${name} own; ${name}[] all; bool Test(object it) => it is ${name}; T Bound<T>(${name} it) => default;`;
  const isBase =
    type.kind === 'class' &&
    !type.isSealed &&
    !type.isStatic &&
    !type.keyword &&
    (canBeMade(type) || type.isAbstract || /Attribute$/.test(type.name));
  return `class Uses${at} { System.Type Token() => typeof(${name}); ${values} } ${isBase ? `abstract class Derived${at} : ${name} { }` : ''}`;
}

test('every type of the API can be named in typeof, a field, a test and a list of bases', async () => {
  const program = compile(`class Script : UnityEngine.MonoBehaviour { }\n${types.map(usesOf).join('\n')}`);
  expect(program.findings.filter(({ code }) => code === 'internal')).toEqual([]);
  expect(typeErrorsOf({ program })).toEqual([]);
  expect(Object.keys(await load(program)).length).toBeGreaterThan(types.length);
});
