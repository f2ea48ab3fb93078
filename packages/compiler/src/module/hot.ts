import type { FunctionInfo } from '../source/declarations.js';
import type { SourceModule } from '../source/source-module.js';
import { isFunction, keyOf, walk } from '../source/syntax.js';

const everyFrame = /^((Fixed|Late)?Update|On(Trigger|Collision)\w+|run)$/;
const once = /^(constructor|Awake|Start|OnEnable|OnDisable|OnDestroy|setUp|default|[iI]nit(ialize)?)$/;

/** Every function of a module, outer ones first. */
export function functionsOf(module: SourceModule): FunctionInfo[] {
  const found: FunctionInfo[] = [];
  const names = new Map<unknown, string>();
  walk(module.program, (node) => {
    if (node.type === 'ClassDeclaration' || node.type === 'ClassExpression')
      found.push(...module.classAt(node).methods);
    if (node.type === 'VariableDeclarator' && node.id.type === 'Identifier') names.set(node.init, node.id.name);
    if (node.type === 'ExportDefaultDeclaration') names.set(node.declaration, 'default');
    if (node.type === 'Property' || node.type === 'PropertyDefinition')
      names.set(node.value, keyOf(node) ?? '(computed)');
    if (node.type === 'MethodDefinition' && node.kind === 'constructor') names.set(node.value, 'constructor');
    if (!isFunction(node) || !node.body || found.some((each) => each.node === node)) return;
    found.push(module.functionAt(node, node.id?.name ?? names.get(node) ?? '(anonymous)'));
  });
  return found.sort((a, b) => a.node.start - b.node.start);
}

/** The functions that may run in every frame: tick methods, coroutines, systems, and what those name or hold. */
export function hotAmong(functions: readonly FunctionInfo[]): Set<FunctionInfo> {
  const isSystem = ({ node, module }: FunctionInfo) =>
    /SystemContext|\bentities\b/.test(module.text.slice(node.start, node.body?.start));
  const hot = new Set(functions.filter((fn) => isTickOrCoroutine(fn) || isSystem(fn)));
  for (const { node } of hot) {
    const names = new Set<string>();
    walk(node, (each) => {
      if (each.type === 'Identifier' || each.type === 'PrivateIdentifier') names.add(each.name);
    });
    for (const fn of functions) {
      const isInside = fn.node.start > node.start && fn.node.end <= node.end;
      if (isInside || (names.has(fn.name.replace('#', '')) && !runsOnce(fn))) hot.add(fn);
    }
  }
  return hot;
}

export function isTickOrCoroutine({ name, node }: FunctionInfo): boolean {
  return everyFrame.test(name) || node.generator;
}

/** Whether, by its name, it runs about once in an object's life. */
export function runsOnce({ name, node }: FunctionInfo): boolean {
  return once.test(name) && !node.generator;
}
