// Writes C# that uses every member of the API declarations once, so that each is shown to migrate and to type-check.
import { expect, test } from 'vitest';
import { isStruct } from '../../packages/csharp/src/analysis/structs.js';
import { mappingOf, typeMappingOf } from '../../packages/csharp/src/emit/index.js';
import { bind, isKindOf, withNestedTypes } from '../../packages/csharp/src/semantics/index.js';
import { binaryOperatorNames, unaryOperatorNames } from '../../packages/csharp/src/semantics/model/operators.js';
import { compile, load, typeErrorsOf } from './compile.js';

const usable = (type) =>
  !isKindOf(type, 'System.Attribute') &&
  typeMappingOf(type).form !== 'unsupported' &&
  !/^(enum|delegate)$/.test(type.kind) &&
  !/^(Void|Nullable|ValueTuple)$/.test(type.name);
const types = withNestedTypes(bind([]).apiTypes).filter(usable);

function spell(type, module) {
  const each = (part) => spell(part, module);
  if (type.kind === 'array') return `${each(type.element)}[${','.repeat(type.rank - 1)}]`;
  if (type.kind === 'nullable') return `${each(type.underlying)}?`;
  if (type.kind === 'tuple') return `(${type.elements.map(each).join(', ')})`;
  if (type.kind === 'void') return 'void';
  if (type.kind === 'typeParameter') {
    const [bound] = type.constraints.types;
    if (/^(ScriptableObject|TileBase)$/.test(bound?.symbol?.name)) return 'UnityEngine.Tilemaps.Tile';
    return type.constraints.isStruct || bound?.symbol?.name === 'Enum'
      ? 'Mode'
      : module === 'dotnet' && !bound
        ? 'UnityEngine.Vector3'
        : 'Script';
  }
  const { fullName, typeParameters, container, name } = type.symbol;
  const own =
    typeParameters.length > 0 ? `<${type.typeArguments.slice(-typeParameters.length).map(each).join(', ')}>` : '';
  return (
    (container
      ? `${each({ ...type, symbol: container, typeArguments: type.typeArguments.slice(0, container.allTypeParameters.length) })}.${name}`
      : `global::${fullName}`) + own
  );
}

function usesOf(member) {
  const { container, name, module } = member;
  const show = (type) => spell(type, module);
  const owner = show(container.type);
  const parameters = (member.parameters ?? []).map(({ refKind, type }, at) => ({
    declared: `${show(type)} p${at}`,
    given: `${refKind ?? ''} p${at}`,
  }));
  const args = parameters.map(({ given }) => given);
  const declared = [...(container.isStatic ? [] : [`${owner} it`]), ...parameters.map((each) => each.declared)];
  const use = (result, code, ...more) => `${result} Use#(${[...declared, ...more].join(', ')}) => ${code};`;
  const target = member.isStatic ? owner : 'it';
  const result = show(member.type);
  if (member.kind === 'event') return [use('void', `${target}.${name} += value`, `${result} value`)];
  if (member.kind !== 'method') {
    const place = name === 'this[]' ? `it[${args}]` : `${target}.@${name}`;
    const isWritable =
      member.kind === 'field' ? !member.isConst && !member.isReadonly : member.setter?.accessibility === 'public';
    return [
      ...(member.kind === 'field' || member.getter ? [use(result, place)] : []),
      ...(isWritable ? [use('void', `${place} = value`, `${result} value`)] : []),
    ];
  }
  if (name === '.ctor') return container.isAbstract || member.isImplicit ? [] : [use(owner, `new ${owner}(${args})`)];
  if (member.methodKind === 'conversion') return [use(result, `(${result})p0`)];
  const [operator] =
    Object.entries(args.length === 1 ? unaryOperatorNames : binaryOperatorNames).find((entry) => entry[1] === name) ??
    [];
  if (operator) return [use(result, args.length === 1 ? `${operator}p0` : `p0 ${operator} p1`)];
  const generics = member.typeParameters.length > 0 ? `<${member.typeParameters.map(show)}>` : '';
  return [use(result, `${target}.@${name}${generics}(${args})`)];
}

function programUsing(module) {
  const members = types
    .flatMap((type) => type.members)
    .filter(
      (each) => each.module === module && each.accessibility === 'public' && mappingOf(each).form !== 'unsupported',
    );
  const methods = members.flatMap(usesOf).map((code, at) => code.replace('#', at));
  return `enum Mode { A }\nclass Script : UnityEngine.MonoBehaviour { }\nclass Uses {\n${methods.join('\n')}\n}`;
}

test.for(['dotnet', 'playerloop', 'components', 'physics'])('every member of %s migrates and type-checks', (module) => {
  const source = programUsing(module);
  const program = compile(source);
  const lines = source.split('\n');
  expect(program.errors.map(({ message, line }) => `${message} ${lines[line - 1]}`)).toEqual([]);
  expect(typeErrorsOf({ [module]: program })).toEqual([]);
});

test('every struct of the API has a default value, and one that can change can be copied', async () => {
  const structs = types.filter((type) => type.kind === 'struct' && !type.keyword && !/^(Index|Range)$/.test(type.name));
  const fields = structs.map((type, at) => `public ${spell(type.type, 'dotnet')} f${at};`);
  const { Defaults } = await load(compile(`class Defaults { ${fields.join('\n')} }`));
  const values = Object.values(new Defaults());
  const lacking = structs.filter((type, at) => isStruct(type.type) && !(values[at].clone && values[at].copy));
  expect(lacking.map(({ name }) => name)).toEqual([]);
});
