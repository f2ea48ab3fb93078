import { attributeOf, isKindOf, type MethodSymbol, type TypeSymbol, withNestedTypes } from '#csharp';
import { type ImportedProject, Imports, keyText } from '#importer';
import type { CompiledProject } from './compile-scripts.js';

/** Unity's `RuntimeInitializeLoadType`, in the order in which they come. The last is after the first scene's Awake calls. */
const loadOrder = [4, 2, 3, 1, 0];

/** The scripts that `--attach` can name. */
export function attachableScripts({ compilation }: CompiledProject): TypeSymbol[] {
  return withNestedTypes(compilation.types).filter(
    (type) => isKindOf(type, 'UnityEngine.MonoBehaviour') && !type.isAbstract && type.allTypeParameters.length === 0,
  );
}

/** The `Main` of a console program. A Unity project's is never called. */
export function mainOf({ compilation }: CompiledProject, imported: ImportedProject): MethodSymbol | undefined {
  return compilation.entryPoints.length === 1 && imported.scenes.length === 0 ? compilation.entryPoints[0] : undefined;
}

/** The text of main.ts. */
export function entryModule(compiled: CompiledProject, imported: ImportedProject): string {
  const { compilation, names, resettable } = compiled;
  const imports = new Imports(['setUp', 'world', 'World', 'afterFirstScene']);
  const use = (type: TypeSymbol) => imports.add(names.classOf(type));
  const library = (module: string, exportPath: string) => imports.add({ module, exportPath });
  const call = (method: MethodSymbol) =>
    `${use(method.container)}.${names.nameOf(method)}(${method.parameters.length > 0 ? '[]' : ''})`;
  // Of several projects in one folder, the last one's script has the name.
  const byName = new Map(attachableScripts(compiled).map((type) => [type.fullName, type]));
  const exports = [...byName.values()].map((type) => [use(type), keyText(type.fullName)]);

  const logged = (method: MethodSymbol) => `${library('playerloop/dotnet', 'runLoadHook')}(() => ${call(method)});`;
  const steps =
    resettable.length > 0 ? callLines(library('playerloop/dotnet', 'resetStaticsOf'), resettable.map(use)) : [];
  const kinds = [imported.physics.in2D && "'2d'", imported.physics.in3D && "'3d'"].filter(Boolean);
  if (kinds.length > 0)
    steps.unshift(`await ${library('playerloop/physics', 'loadPhysics')}(${kinds.length === 1 ? kinds[0] : ''});`);
  const hasData = imported.files.length > 0;
  if (hasData) steps.push(`${library('playerloop/assets', 'loadProject')}(world, ${library('project.ts', 'source')});`);

  const initializers = withNestedTypes(compilation.types).flatMap(({ members }) =>
    members
      .filter((member) => member.kind === 'method')
      .filter((method) => canBeHook(method) && loadTypeOf(method) !== undefined),
  );
  const at = (loadType: number) => initializers.filter((method) => loadTypeOf(method) === loadType).map(logged);
  const late = imported.scenes.length > 0 ? at(0) : [];
  steps.push(...loadOrder.slice(0, late.length > 0 ? -1 : undefined).flatMap(at));
  if (late.length > 0) {
    const event = `${library('playerloop', 'SceneManager')}.sceneLoaded`;
    const body = [`${event}.remove(afterFirstScene);`, ...late].map((line) => `  ${line}`);
    steps.push('const afterFirstScene = () => {', ...body, '};', `${event}.add(afterFirstScene);`);
  }
  const main = mainOf(compiled, imported);
  if (main?.isAsync)
    steps.push('// Not awaited, as it may wait for frames, which start after this function has ended.');
  // Nothing else looks at a task's failure. And beside scripts, a Main may be a stray one that must not stop them.
  if (main) steps.push(main.isAsync || byName.size > 0 ? logged(main) : `${call(main)};`);

  const exportList = exports.map(([local, name]) => `  ${local === name ? local : `${local} as ${name}`},`);
  const sections = [
    [...(hasData ? ["import type { World } from 'playerloop';"] : []), ...imports.lines()],
    exportList.length > 0 ? ['// For "playerloop run --attach".', 'export {', ...exportList, '};'] : [],
    [
      `export default async function setUp(${hasData ? 'world: World' : ''}): Promise<void> {`,
      ...steps.map((step) => `  ${step}`),
      '}',
    ],
  ];
  return `${sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`;
}

/** A call on one line if it is short, and else with a line for each argument. */
function callLines(callee: string, args: readonly string[]): string[] {
  const line = `${callee}(${args.join(', ')});`;
  return line.length < 118 ? [line] : [`${callee}(`, ...args.map((each) => `  ${each},`), ');'];
}

/** Unity calls no method that needs arguments or type arguments. */
function canBeHook({ isStatic, parameters, typeParameters, container, isPartial, hasBody }: MethodSymbol): boolean {
  const needs = [...parameters, ...typeParameters, ...container.allTypeParameters];
  return isStatic && needs.length === 0 && container.kind !== 'interface' && (hasBody || !isPartial);
}

function loadTypeOf(method: MethodSymbol): number | undefined {
  const attribute = attributeOf(method, 'RuntimeInitializeOnLoadMethod');
  return attribute && Number(attribute.arguments[0] ?? attribute.named.get('loadType') ?? 0);
}
