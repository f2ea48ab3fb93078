import type { Node } from 'oxc-parser';
import { type Block, type Code, Excerpt, js } from '../code/code.js';
import { print } from '../code/print.js';
import { compileFunction } from '../evaluate/compile-function.js';
import { Unsupported } from '../evaluate/values.js';
import type { CompiledModule, FunctionReport } from '../report.js';
import type { FunctionInfo } from '../source/declarations.js';
import { Project } from '../source/project.js';
import { contains, keyOf } from '../source/syntax.js';
import { functionsOf, hotAmong } from './hot.js';
import { keptFieldCode } from './kept-fields.js';
import { Linker } from './linker.js';
import { findPatch } from './patches.js';
import { readPrebuilt } from './prebuilt.js';
import { membersUsedBy, prefetchMethod } from './prefetch.js';
import { placeIn, Rewriter, sourceMapOf, spell, textOf } from './rewriter.js';
import { stampsOf } from './stamps.js';
import { summarize } from './summary.js';

export interface Options {
  /** Also compiles the functions that have nothing to gain, to test the compiler on them. */
  readonly everything?: boolean;
}

/** Compiles one ES module. It never throws: a module that does not parse is left for the next tool to complain of. */
export function compileModule(path: string, source: string, options: Options = {}): CompiledModule {
  const project = new Project(path, source);
  const { module, dependencies } = project;
  if (!module.parsed || !module.isModule || !(project.usesEngine || options.everything))
    return { functions: [], dependencies };
  try {
    return compileProject(project, options);
  } catch (error) {
    // Only an expression that is thousands deep overflows the stack.
    if (error instanceof RangeError) return { functions: [], dependencies };
    throw error;
  }
}

export function compileProject(project: Project, options: Options = {}): CompiledModule {
  const { module, dependencies } = project;
  const rewriter = new Rewriter(module);
  const linker = new Linker(project, rewriter, module.isEngine ? undefined : readPrebuilt());
  const patch = module.isEngine ? undefined : findPatch(project);
  const all = functionsOf(module).filter((fn) => fn.name !== 'constructor' || isLoopingConstructor(fn));
  const hot = hotAmong(all);
  const patched =
    patch && `line ${placeIn(module, patch.start).line} replaces a member that compiled code would have copied`;
  const outcomeOf = (fn: FunctionInfo) => {
    if (patched) return left(patched);
    const isSetUp = /^(default|setUp)$/.test(fn.label) && !hot.has(fn);
    return isSetUp ? left('it only sets the world up') : rewriteFunction(linker, fn, hot.has(fn), options);
  };
  const functions = all.map((fn) => ({
    name: fn.label,
    ...placeIn(module, fn.node.start),
    hot: hot.has(fn),
    ...outcomeOf(fn),
  }));
  rewriteParts(linker);
  const stamps = patch || module.isEngine ? [] : stampsOf(linker, all);
  if (!patch) rewriteClasses(linker, hot);
  if (rewriter.isEmpty && !patch && stamps.length === 0) return { functions, dependencies };

  // The imports keep their lines, which a bundler's errors name without a source map.
  const isHeader = (node: Node) => node.type === 'ImportDeclaration' || ('directive' in node && node.directive);
  const start = startOf(module.program.body.find((node) => !isHeader(node)) as Node);
  const distrust = patch ? js`${linker.support('copies')}.areCurrent = false;\n` : [];
  const body = rewriter.render([...distrust, new Excerpt(start, module.text.length), ...stamps]);
  const output = [...rewriter.render([new Excerpt(0, start)]), ...linker.prologue, ...body];
  return { output: { code: textOf(output), map: sourceMapOf(output, module) }, functions, dependencies };
}

/** A constructor that fills arrays is worth compiling, if TypeScript has no call of `super` to put fields after. */
function isLoopingConstructor({ node, member }: FunctionInfo): boolean {
  const isPlain = member && !member.owner.node.superClass && !member.owner.module.isEngine;
  return !!isPlain && contains(node, ({ type }) => /^(For|While)/.test(type));
}

/** A class's decorators may stand before its `export`. */
function startOf(statement: Node): number {
  const declaration = 'declaration' in statement ? statement.declaration : undefined;
  const [first] = declaration?.type === 'ClassDeclaration' ? declaration.decorators : [];
  return Math.min(statement.start, first?.start ?? statement.start);
}

const inlinedByV8 = /^Time\.|\.(transform|GetComponent)$|^isAlive$/;

type Outcome = Omit<FunctionReport, 'name' | 'line' | 'column' | 'hot'>;

function left(leftBecause: string): Outcome {
  return { leftBecause, inlined: [], removed: 0, reusedFields: [], allocations: [] };
}

function rewriteFunction(linker: Linker, fn: FunctionInfo, isHot: boolean, { everything }: Options): Outcome {
  const { module, rewriter, marker } = linker;
  let body: Block;
  try {
    body = compileFunction(linker, fn, isHot);
  } catch (thrown) {
    return left(thrown instanceof Unsupported ? thrown.reason : `the compiler gave up: ${(thrown as Error).message}`);
  }
  const { borrows, ...summary } = summarize(body, module);
  const gains = summary.removed > 0 || borrows || summary.inlined.some((name) => !inlinedByV8.test(name));
  if (!gains && !everything) return { ...left('it has nothing to gain'), allocations: summary.allocations };
  const code = print(body, marker);
  rewriter.replace(fn.node, () => withBody(linker, fn, code));
  return { ...summary, code: spell(code, module) };
}

/** A user's function keeps its own body too, for before its module has run and after the engine has been patched. */
function withBody(linker: Linker, { node, isOfScript, member }: FunctionInfo, compiled: Code): Code {
  const isTopLevel = member && linker.module.scopes.scopeOf.get(member.owner.node) === linker.module.scopes.top;
  const body = node.body as Node;
  const head = new Excerpt(node.start, body.start);
  if (linker.module.isEngine) return js`${head}{${compiled}\n}`;
  // A function declaration can be called before its module has run. V8 folds the test of a constant away.
  const early = linker.declaration(
    'copies',
    'early copies',
    (name) => js`var ${name} = ${linker.support('copies')};\n`,
  );
  const copies = isTopLevel ? js`${linker.support('copies')}` : js`${early}?`;
  const original =
    body.type === 'BlockStatement'
      ? new Excerpt(body.start + 1, body.end - 1)
      : js` return ${new Excerpt(body.start, body.end)};`;
  return js`${head}{ if (${copies}.areCurrent === true${linker.structsAreCurrent}${isOfScript ? ' && this?.$entity >= 0' : ''}) {${compiled}\n}${original}}`;
}

function rewriteParts(linker: Linker): void {
  for (const node of linker.changedInPlace(linker.module)) {
    const field = keyOf(node) ?? '';
    // The field itself is read where it is written, so that an error has that line.
    const parts = linker.declaration(field, `parts ${field}`, (name) => [
      `function ${name}(holder) { const view = holder?.$parts$${field}; return view ? { ${field}: view } : holder; }\n`,
    ]);
    const { start, end } = node.object;
    linker.rewriter.replace(node, () => js` ${parts}(${new Excerpt(start, end)})${new Excerpt(end, node.end)}`);
  }
}

function rewriteClasses(linker: Linker, hot: ReadonlySet<FunctionInfo>): void {
  const { module, project, rewriter, keptHere: kept } = linker;
  const used = membersUsedBy(hot);
  for (const info of project.classes.filter((each) => each.module === module && each.isScript)) {
    const method = prefetchMethod(
      linker,
      info,
      used,
      new Set(kept.flatMap(({ owner, name }) => (owner === info ? name : []))),
    );
    const { start } = info.node.body;
    if (method.length > 0) rewriter.replace({ start, end: start + 1 }, () => js`{${method}`);
  }
  for (const field of kept) {
    rewriter.replace(field.declaration, () => keptFieldCode(field, linker));
  }
  for (const [{ node }, variables] of linker.afterClass) {
    const declarations = [...variables].map(([name, value]) => `${name} = ${value}`).join(', ');
    rewriter.replace(node, () => js`${new Excerpt(node.start, node.end, true)} var ${declarations};`);
  }
}
