import { bind, type Compilation, diagnosticOf, Emitter, type SyntaxTree, type TypeSymbol } from '#csharp';
import type { PhysicsUse } from '#importer';
import type { Diagnostic } from '#source';
import type { Names } from './bound-script-types.js';

export interface CompiledProject {
  readonly compilation: Compilation;
  readonly names: Names;
  /** `source` is the path of the C# file. */
  readonly files: readonly { readonly source: string; readonly path: string; readonly text: string }[];
  readonly findings: readonly Diagnostic[];
  /** The classes that have `resetStatics`. */
  readonly resettable: readonly TypeSymbol[];
  readonly physics: PhysicsUse;
}

export function compileScripts(
  trees: readonly SyntaxTree[],
  options: { readonly float32: boolean },
  onProgress: (fraction: number) => void,
): CompiledProject {
  const compilation = bind(trees);
  const emitter = new Emitter(compilation, trees, options);
  const emitted = emitter.run(onProgress);
  // Main.ts would collide with main.ts on a disk that ignores case.
  const folder = emitted.some(({ path }) => /^(main|project)\.ts$/i.test(path)) ? 'scripts/' : '';
  const physicsTypes = [...emitter.usedApiTypes].filter(({ module }) => module === 'physics').map(({ name }) => name);
  return {
    compilation,
    names: {
      nameOf: (member) => emitter.nameOf(member),
      typeArgumentsModule(classes) {
        const module = emitter.typeArgumentsModule(classes);
        return module && { ...module, path: folder + module.path };
      },
      classOf(type) {
        const { path, exportPath } = emitter.exportOf(type);
        return {
          name: type.module ? exportPath : type.fullName,
          module: type.module ? path : folder + path,
          exportPath,
        };
      },
    },
    files: emitted.map(({ source, path, text }) => ({ source: source.path, path: folder + path, text })),
    findings: [...compilation.problems.map(diagnosticOf), ...emitted.flatMap(({ findings }) => findings)],
    resettable: [...emitter.resettable],
    physics: {
      in2D: physicsTypes.some((name) => name.endsWith('2D')),
      in3D: physicsTypes.some((name) =>
        /^(\w*Collider|Rigidbody|Physics|CharacterController|ConstantForce)$/.test(name),
      ),
    },
  };
}
