import { type ArrowFunctionExpression, type Function as FunctionSyntax, type Node, visitorKeys } from 'oxc-parser';

export type FunctionNode = FunctionSyntax | ArrowFunctionExpression;
export type NodeOf<Type extends Node['type']> = Node extends infer Each
  ? Each extends { type: infer Own }
    ? Type extends Own
      ? Each
      : never
    : never
  : never;

const typeKeys = /^(type(Annotation|Parameters|Arguments)|returnType|superTypeArguments|implements)$/;
const valueKeys = new Map(
  Object.entries(visitorKeys).map(([type, keys]) => [type, keys.filter((key) => !typeKeys.test(key))]),
);

/** Calls `visit` for each child, type annotations aside. */
export function forEachChild(node: Node, visit: (child: Node) => void): void {
  for (const key of valueKeys.get(node.type) ?? []) {
    const child = (node as unknown as Record<string, Node | (Node | null)[] | null | undefined>)[key];
    if (Array.isArray(child)) {
      for (const item of child) if (item) visit(item);
    } else if (child) visit(child);
  }
}

/** Visits a tree, parents first. Returning false skips what is below a node. */
export function walk(node: Node, visit: (node: Node) => unknown): void {
  if (visit(node) !== false) forEachChild(node, (child) => walk(child, visit));
}

/** Whether a node passes the test, here or below, outside nested functions. */
export function contains(root: Node, test: (node: Node) => boolean): boolean {
  let found = false;
  walk(root, (node) => {
    found ||= test(node);
    return !found && (node === root || !isFunction(node));
  });
  return found;
}

export function isFunction(node: Node): node is FunctionNode {
  return (
    node.type === 'FunctionDeclaration' || node.type === 'FunctionExpression' || node.type === 'ArrowFunctionExpression'
  );
}

/** The expression inside parentheses and TypeScript's casts. */
export function unwrap(node: Node): Node {
  switch (node.type) {
    case 'ParenthesizedExpression':
    case 'TSAsExpression':
    case 'TSSatisfiesExpression':
    case 'TSTypeAssertion':
    case 'TSNonNullExpression':
    case 'TSInstantiationExpression':
      return unwrap(node.expression);
    default:
      return node;
  }
}

/** The name in `a.name`, `a.#name` or a declaration's key, unless it is computed. */
export function keyOf(node: Node): string | undefined {
  if (!('computed' in node) || node.computed) return undefined;
  const key = 'key' in node ? node.key : 'property' in node ? node.property : undefined;
  if (key?.type === 'PrivateIdentifier') return `#${key.name}`;
  return key?.type === 'Identifier' ? key.name : undefined;
}

/** The last name in `f` or `a.b.f`. */
export function lastNameOf(node: Node): string | undefined {
  const inner = unwrap(node);
  return inner.type === 'Identifier' ? inner.name : keyOf(inner);
}

/** The properties that a call of `defineProperty` or `defineProperties` spells out. */
export function namesDefinedBy({ callee, arguments: [, second] }: NodeOf<'CallExpression'>): string[] {
  const name = lastNameOf(callee);
  if (name === 'defineProperty' && second?.type === 'Literal') return [String(second.value)];
  if (name !== 'defineProperties' || second?.type !== 'ObjectExpression') return [];
  return second.properties.flatMap((each) => keyOf(each) ?? []);
}

/** The type written beside a parameter, a variable or a field. */
export function annotationOf(node: Node): Node | undefined {
  if (node.type === 'AssignmentPattern') return annotationOf(node.left);
  if (node.type === 'TSParameterProperty') return annotationOf(node.parameter);
  const annotation = 'typeAnnotation' in node ? node.typeAnnotation : undefined;
  return annotation?.type === 'TSTypeAnnotation' ? annotation.typeAnnotation : undefined;
}

/** An expression as V8 quotes it in "... is not a function". */
export function quoted(expression: Node): string {
  const node = unwrap(expression);
  switch (node.type) {
    case 'Identifier':
      return node.name;
    case 'ThisExpression':
      return 'this';
    case 'Literal':
      return typeof node.value === 'string' ? `"${node.value}"` : String(node.value);
    case 'ChainExpression':
      return quoted(node.expression);
    case 'AssignmentExpression':
      return quoted(node.left);
    case 'CallExpression':
      return `${quoted(node.callee)}(...)`;
    case 'BinaryExpression':
    case 'LogicalExpression':
      return `(${quoted(node.left)} ${node.operator} ${quoted(node.right)})`;
    case 'MemberExpression':
      return node.computed
        ? `${quoted(node.object)}${node.optional ? '?.' : ''}[${quoted(node.property)}]`
        : `${quoted(node.object)}${node.optional ? '?.' : '.'}${keyOf(node)}`;
    default:
      return '(intermediate value)';
  }
}
