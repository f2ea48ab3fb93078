import type { Diagnostic, SourceFile } from '#source';
import { Analysis, homeOf, outputPathOf } from '../analysis/analysis.js';
import { typeMappingOf } from '../analysis/api-mapping.js';
import { type LowerOptions, lower } from '../lower/index.js';
import type { Compilation, MemberSymbol, TypeSymbol } from '../semantics/index.js';
import type { SyntaxTree } from '../syntax/index.js';
import { FileOutput } from './declarations/files.js';
import { deferCyclicBases } from './load-order.js';
import { type SavedClass, typeArgumentsModule } from './type-arguments.js';

export interface EmittedFile {
  readonly source: SourceFile;
  /** The source's, ending in `.ts`. */
  readonly path: string;
  readonly text: string;
  readonly findings: readonly Diagnostic[];
}

/** Writes a compilation as TypeScript. All but `run` is valid only after it. */
export class Emitter {
  /** The packages that the output loads, such as `playerloop/physics`. */
  readonly modules = new Set<string>();
  readonly usedApiTypes = new Set<TypeSymbol>();
  /** The types that have `static resetStatics()`. */
  readonly resettable: TypeSymbol[] = [];
  #analysis: Analysis | undefined;

  constructor(
    private readonly compilation: Compilation,
    private readonly trees: readonly SyntaxTree[],
    private readonly options: LowerOptions = {},
  ) {}

  run(onProgress: (fraction: number) => void = () => {}): EmittedFile[] {
    const { trees } = this;
    const { compilation, facts } = lower(this.compilation, this.options, (fraction) => onProgress(fraction / 3));
    const inStage = <Item, Result>(stage: number, items: readonly Item[], work: (item: Item) => Result) =>
      items.map((item, at) => {
        onProgress((stage + at / items.length) / 3);
        return work(item);
      });
    const analysis = new Analysis(compilation, facts);
    this.#analysis = analysis;
    const homes = new Map(trees.map(({ file }) => [file, [] as TypeSymbol[]]));
    for (const type of compilation.types) homes.get(homeOf(type))?.push(type);
    const files = inStage(1, trees, (tree) => new FileOutput(analysis, tree, homes.get(tree.file) ?? []));
    deferCyclicBases(files);
    return inStage(2, files, (file) => {
      const { writer } = file;
      for (const module of writer.imports.loaded) if (!module.endsWith('.ts')) this.modules.add(module);
      for (const type of writer.usedApiTypes) this.usedApiTypes.add(type);
      this.resettable.push(...file.resettable);
      return { source: writer.file, path: writer.path, text: file.text(), findings: writer.findings };
    });
  }

  /** `path` is a package, or a path in the output folder. */
  exportOf(type: TypeSymbol): { path: string; exportPath: string } {
    if (!type.module)
      return { path: outputPathOf(homeOf(type)), exportPath: (this.#analysis as Analysis).exportNameOf(type) };
    const mapping = typeMappingOf(type);
    if (mapping.form !== 'export') throw new Error(`${type.fullName} has no export.`);
    return { path: mapping.module, exportPath: mapping.path };
  }

  typeArgumentsModule(classes: readonly SavedClass[]): { path: string; text: string } | undefined {
    return typeArgumentsModule(this.#analysis as Analysis, classes);
  }

  nameOf(member: MemberSymbol): string {
    return (this.#analysis as Analysis).names.of(member);
  }
}
