import type { Node } from 'oxc-parser';
import { ClassInfo } from '../source/declarations.js';
import { isInlinable, publicClass } from '../source/engine.js';
import type { Project } from '../source/project.js';
import { keyOf, lastNameOf, namesDefinedBy, unwrap, walk } from '../source/syntax.js';

const mocks = /^(spyOn|spy|stub|replace|replaceGetter|replaceProperty|method|getter|setter)$/;
const definitions = /^(defineProperty|defineProperties|assign|setPrototypeOf|set)$/;

/**
 * Where a module replaces a member whose code the compiler may have copied, as `vi.spyOn(Random, 'Range')` does.
 * Once such a module is loaded, every function runs as written.
 */
export function findPatch({ module, classes }: Project): Node | undefined {
  const resolve = (node: Node) => {
    const holder = node.type === 'ThisExpression' && module.scopes.bindingOf.get(node)?.declaration;
    const isStatic = holder && (holder.type === 'StaticBlock' || ('static' in holder && holder.static));
    return isStatic ? classes.find((each) => (each.node.body.body as Node[]).includes(holder)) : module.resolve(node);
  };
  const isCopied = (holder: Node, name: string | undefined): boolean => {
    const node = unwrap(holder);
    const isPrototype = node.type === 'MemberExpression' && keyOf(node) === 'prototype';
    const type = resolve(isPrototype ? unwrap(node.object) : node);
    if (!(type instanceof ClassInfo))
      return lastNameOf(node) === 'transform' && hasCode(publicClass('Transform'), name, false);
    return (!type.module.isEngine || isInlinable(type.module)) && hasCode(type, name, !isPrototype);
  };
  const isInScript = ({ start, end }: Node) =>
    classes.some(
      ({ isScript, node, module: own }) => own === module && isScript && node.start < start && end < node.end,
    );
  let found: Node | undefined;
  walk(module.program, (node) => {
    if (node.type === 'AssignmentExpression' && node.left.type === 'MemberExpression') {
      const name = keyOf(node.left);
      if (name === 'transform' && node.left.object.type === 'ThisExpression' && isInScript(node)) found ??= node;
      if (!isSetter(resolve(unwrap(node.left.object)), node.left.object, name) && isCopied(node.left.object, name))
        found ??= node;
    }
    if (node.type !== 'CallExpression' || node.arguments.length === 0) return;
    const [first, second] = node.arguments;
    const callee = lastNameOf(node.callee) ?? '';
    const named = second?.type === 'Literal' && typeof second.value === 'string' ? [second.value] : undefined;
    const listed = second?.type === 'ObjectExpression' ? second.properties.map(keyOf) : [undefined];
    const isAccessorSpy =
      mocks.test(callee) && named && /^[gs]et$/.test(String(Reflect.get(node.arguments[2] ?? {}, 'value')));
    const isModuleMock = /^(mock|doMock)$/.test(callee) && first.type === 'Literal' && first.value === 'playerloop';
    const isDefinition = definitions.test(callee) && !(callee === 'assign' && lastNameOf(first) === 'transform');
    const replaces =
      (mocks.test(callee) || isDefinition) && second && (named ?? listed).some((name) => isCopied(first, name));
    // An accessor is known by its object's class, so a property of one instance would be passed over.
    const hidesAccessor = namesDefinedBy(node).some((name) =>
      classes.some((each) => each.method(name, 'get') ?? each.method(name, 'set')),
    );
    if (isAccessorSpy || hidesAccessor || isModuleMock || (replaces && (callee !== 'set' || named))) found ??= node;
  });
  return found;
}

/** A name that is not known may be any. */
function hasCode(type: ClassInfo | undefined, name: string | undefined, isStatic: boolean): boolean {
  const methods = type?.lineage.flatMap((each) => each.methods) ?? [];
  return methods.some((each) => each.member?.isStatic === isStatic && (name === undefined || each.name === name));
}

function isSetter(type: unknown, holder: Node, name: string | undefined): boolean {
  if (type instanceof ClassInfo) return type.method(name ?? '', 'get', true) !== undefined;
  return (
    lastNameOf(holder) === 'transform' && (name === undefined || !publicClass('Transform')?.method(name, 'method'))
  );
}
