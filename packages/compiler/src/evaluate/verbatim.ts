/* The syntax that the compiler does not take apart. It is copied as written, and the variables in it stay real ones. */
import type { Node } from 'oxc-parser';
import type { Binding } from '../source/scopes.js';
import type { SourceModule } from '../source/source-module.js';
import { type FunctionNode, isFunction, keyOf, type NodeOf, unwrap, walk } from '../source/syntax.js';

/** Whether it is a function or a class, which takes its name from what it is assigned to. */
function takesAName(expression: Node): boolean {
  const node = unwrap(expression);
  return isFunction(node) || node.type === 'ClassExpression';
}

export function isVerbatim(node: Node, module: SourceModule): boolean {
  const spreadsEarly = (items: readonly (Node | null)[]) =>
    items.some((item, index) => !item || (item.type === 'SpreadElement' && index < items.length - 1));
  switch (node.type) {
    case 'FunctionDeclaration':
    case 'FunctionExpression':
    case 'ArrowFunctionExpression':
    case 'ClassDeclaration':
    case 'ClassExpression':
    case 'TSEnumDeclaration':
    case 'TaggedTemplateExpression':
    case 'ImportExpression':
    case 'MetaProperty':
    case 'JSXElement':
    case 'JSXFragment':
      return true;
    case 'ObjectExpression':
      return node.properties.some(
        (each) => each.type !== 'Property' || !keyOf(each) || keyOf(each) === '__proto__' || takesAName(each.value),
      );
    case 'ArrayExpression':
      return spreadsEarly(node.elements);
    case 'NewExpression':
      // Bundlers look for `new URL('./file', import.meta.url)`, and for `new Worker` round it.
      return spreadsEarly(node.arguments) || /import\.meta\.url/.test(module.text.slice(node.start, node.end));
    case 'CallExpression': {
      const callee = unwrap(node.callee);
      return spreadsEarly(node.arguments) || callee.type === 'ChainExpression' || isHostExpression(callee, module);
    }
    case 'MemberExpression':
      return isHostExpression(node, module);
    case 'ChainExpression':
      return isHostExpression(node.expression, module);
    case 'BinaryExpression':
      return node.left.type === 'PrivateIdentifier';
    case 'UnaryExpression': {
      const operand = unwrap(node.argument);
      const isGlobal = operand.type === 'Identifier' && !module.scopes.bindingOf.has(operand);
      return node.operator === 'delete' || (node.operator === 'typeof' && isGlobal);
    }
    case 'UpdateExpression':
      return isVerbatim(unwrap(node.argument), module);
    case 'AssignmentExpression': {
      const target = unwrap(node.left);
      if (target.type === 'Identifier') return takesAName(node.right);
      return target.type !== 'MemberExpression' || isVerbatim(target, module);
    }
    case 'ForInStatement':
    case 'ForOfStatement':
      return node.left.type !== 'VariableDeclaration';
    default:
      return false;
  }
}

/** Bundlers replace `import.meta.env.X` and `process.env.X` by their spelling. */
function isHostExpression(expression: Node, module: SourceModule): boolean {
  const node = unwrap(expression);
  if (node.type === 'MemberExpression') return isHostExpression(node.object, module);
  if (node.type === 'CallExpression') return isHostExpression(node.callee, module);
  const isProcess =
    node.type === 'Identifier' && /^(process|require)$/.test(node.name) && !module.scopes.bindingOf.has(node);
  return isProcess || node.type === 'MetaProperty' || node.type === 'Super';
}

/** Each round has its own copy of the loop's variables, which shows if a closure keeps one. Only the body is compiled then. */
export function hasVerbatimHead({ init }: NodeOf<'ForStatement'>, module: SourceModule): boolean {
  if (init?.type !== 'VariableDeclaration') return false;
  return bindingsIn(init, module).some(({ captured, id }) => captured && id.start >= init.start && id.end <= init.end);
}

/** Whether the compiler binds a pattern's names itself. */
export function isSimplePattern(pattern: Node): boolean {
  if (pattern.type === 'AssignmentPattern') return isSimplePattern(pattern.left) && !takesAName(pattern.right);
  if (pattern.type !== 'ObjectPattern') return pattern.type === 'Identifier';
  return (
    pattern.properties.length > 0 &&
    pattern.properties.every((each) => each.type === 'Property' && keyOf(each) && isSimplePattern(each.value))
  );
}

export function isVerbatimDeclarator({ id, init }: NodeOf<'VariableDeclarator'>): boolean {
  return !isSimplePattern(id) || (init !== null && takesAName(init));
}

function bindingsIn(root: Node, { scopes }: SourceModule): Binding[] {
  const found: Binding[] = [];
  walk(root, (node) => {
    const binding = scopes.bindingOf.get(node);
    if (binding) found.push(binding);
  });
  return found;
}

/** The function's variables that have to stay real. */
export function pinnedVariables(fn: FunctionNode, module: SourceModule): Set<Binding> {
  const pinned = new Set<Binding>();
  const pin = (node: Node, test = (_binding: Binding) => true) => {
    for (const binding of bindingsIn(node, module)) {
      if (binding.scope.owner === fn && binding.kind !== 'this' && test(binding)) pinned.add(binding);
    }
  };
  pin(fn, ({ captured, kind }) => captured || kind === 'var' || kind === 'other');
  walk(fn.body as Node, (node) => {
    if (isVerbatim(node, module)) {
      pin(node);
      return false;
    }
    if (node.type === 'ForStatement' && hasVerbatimHead(node, module))
      for (const part of [node.init, node.test, node.update]) if (part) pin(part);
    // What they hold when something throws is not known.
    if (node.type === 'TryStatement') pin(node, ({ id }) => id.start < node.start);
    if (node.type === 'VariableDeclarator' && isVerbatimDeclarator(node)) pin(node);
    return true;
  });
  return pinned;
}
