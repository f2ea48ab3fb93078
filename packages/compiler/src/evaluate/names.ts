/* Variables: the function's own, those around it, the engine's, and globals. */
import type { Node } from 'oxc-parser';
import { type Code, js, type Piece, Temp } from '../code/code.js';
import { ClassInfo } from '../source/declarations.js';
import { isEngineImport, isInlinable, isInternal, libraryEntry } from '../source/engine.js';
import type { Guess } from '../source/guesses.js';
import type { Binding } from '../source/scopes.js';
import { type Declared, definitionOf, importOf, initializerOf, SourceModule } from '../source/source-module.js';
import { annotationOf, keyOf, type NodeOf, unwrap } from '../source/syntax.js';
import type { Evaluator } from './evaluator.js';
import { escaped } from './heap.js';
import { arithmetic, exactFunctions } from './operators.js';
import { type Constant, constant, type Dynamic, type Known, Unsupported, type Value } from './values.js';

const globalConstants: Record<string, number | undefined> = {
  undefined,
  NaN: Number.NaN,
  Infinity: Number.POSITIVE_INFINITY,
};

export function readName(ev: Evaluator, node: NodeOf<'Identifier' | 'ThisExpression'>): Value {
  const { module } = ev.frame;
  const binding = module.scopes.bindingOf.get(node);
  if (!binding) return readGlobal(ev, node);
  if (isOwn(ev, binding)) {
    const value = ev.state.variables.get(binding);
    if (!value) throw new Unsupported(`"${binding.name}" is used before it has a value`);
    return value;
  }
  const declared = module.follow(binding) ?? { module, binding };
  const struct = definitionOf(declared);
  const alias =
    struct instanceof ClassInfo &&
    (module === ev.context.module || module === struct.module) &&
    ev.context.importedStruct(struct);
  if (alias) return { kind: 'dynamic', code: alias, known: struct };
  const isEngines = declared.module.isEngine && (module.isEngine || isEngineImport(binding));
  const known = isEngines || binding.kind !== 'import' ? staticValue(declared) : namespaceOf(binding, module);
  if (isConstant(known) && isEngines) return known;
  const { specifier, name = '*' } = importOf(binding) ?? {};
  // The .NET library's exports never change, and V8 would load and check an import at every use.
  if (specifier === libraryEntry && name !== '*' && !isConstant(known))
    return { kind: 'dynamic', code: ev.context.libraryName(name), known: known ?? `${libraryEntry}:${name}` };
  const foreign = foreignName(ev, module, binding);
  // The stamp proves that the module's text is the same, and so are its constants.
  if (foreign && isConstant(known)) return known;
  const code = foreign ? '' : nameOf(ev, module, binding);
  const guess = ev.context.guesser.ofBinding(declared);
  const facts: Omit<Dynamic, 'kind' | 'code'> = isConstant(known)
    ? { type: typeof known.value === 'number' ? 'number' : undefined }
    : {
        known,
        likely: definitionOf(declared),
        guess,
        trusted: isEngines && !(guess instanceof ClassInfo && !isInternal(guess)),
      };
  if (foreign) return ev.compute(foreign, facts, known !== undefined);
  const { kind, writes } = declared.binding;
  const isFixed = writes.length === 0 && kind !== 'var' && (isEngines || !/^(import|let)$/.test(binding.kind));
  const isInReach = module !== ev.context.module || !ev.root.names.has(binding.name);
  return isFixed && isInReach ? { ...facts, kind: 'dynamic', code } : ev.compute([code], facts, module.isEngine);
}

/** A top-level variable of another of the user's modules is read through that module's `names`. */
function foreignName(ev: Evaluator, module: SourceModule, binding: Binding): Code | undefined {
  if (module.isEngine || module === ev.context.module) return undefined;
  const declared = isEngineImport(binding) ? module.follow(binding) : undefined;
  if (declared && isInlinable(declared.module)) return undefined;
  const names = ev.frame.names ?? ev.context.importedNames(module);
  if (!names || binding.scope !== module.scopes.top) throw new Unsupported(`"${binding.name}" is out of reach`);
  return js`${names}.${binding.name}`;
}

/** Whether the variable belongs to the running function, and exists only in the compiler. */
export function isOwn(ev: Evaluator, binding: Binding): boolean {
  return binding.scope.owner === ev.frame.owner && !ev.root.pinned.has(binding);
}

/** How the compiled code spells a real variable. */
export function nameOf(ev: Evaluator, module: SourceModule, binding: Binding): Piece {
  const { root, context } = ev;
  if (module !== context.module) {
    const declared = module.follow(binding);
    const isShared = declared && (isInlinable(declared.module) || declared.module === context.module);
    if (isShared && declared.module === context.module) return nameOf(ev, declared.module, declared.binding);
    return context.engineName(isShared ? declared : { module, binding });
  }
  const isVisible = !root.names.has(binding.name) && root.scope.lookUp(binding.name) === binding;
  if (ev.frame?.owner === root.node || isVisible) return binding.name;
  throw new Unsupported(`"${binding.name}" is hidden here`);
}

function readGlobal(ev: Evaluator, node: NodeOf<'Identifier' | 'ThisExpression'>): Value {
  if (node.type === 'ThisExpression') return constant(undefined);
  const { name } = node;
  if (Object.hasOwn(globalConstants, name)) return constant(globalConstants[name]);
  if (ev.inEngine) return { kind: 'dynamic', code: ev.context.globalName(name), known: name };
  if (ev.frame.owner !== ev.root.node && (ev.root.names.has(name) || ev.root.scope.lookUp(name))) {
    throw new Unsupported(`"${name}" is hidden here`);
  }
  return /^(Math|Number|BigInt)$/.test(name) ? { kind: 'dynamic', code: name, known: name } : ev.compute([name]);
}

export function writeName(ev: Evaluator, node: NodeOf<'Identifier'>, value: Value): void {
  const { module } = ev.frame;
  const binding = module.scopes.bindingOf.get(node);
  if (binding && isOwn(ev, binding) && binding.kind !== 'const') {
    define(ev, binding, value);
    return;
  }
  const isReal = binding ? !isOwn(ev, binding) && module === ev.context.module : ev.frame.owner === ev.root.node;
  if (!isReal) throw new Unsupported(`"${node.name}" cannot be assigned`);
  const name = binding ? nameOf(ev, module, binding) : node.name;
  ev.run(js`${name} = ${escaped(ev, value, `is kept in ${node.name}`)}`);
}

/** Gives one of the function's own variables a value. */
export function define(ev: Evaluator, binding: Binding, value: Value): void {
  const { module } = ev.frame;
  const name = (part: Value, hint: string) => {
    if (part.kind === 'dynamic' && part.code instanceof Temp && !module.isEngine) part.code.hint ||= hint;
  };
  name(value, binding.name);
  if (value.kind === 'virtual') {
    for (const [key, field] of ev.state.formOf(value).fields ?? []) name(field, `${binding.name}_${key}`);
  }
  ev.state.variables.set(binding, withType(ev, value, annotationOf(binding.id)));
}

/** Takes a type annotation as a guess. The engine's annotations of its internal classes are certain. */
export function withType(ev: Evaluator, value: Value, type: Node | undefined, module = ev.frame.module): Value {
  if (!type || value.kind !== 'dynamic' || value.type || value.trusted) return value;
  return withGuess(value, ev.context.guesser.ofType(type, module), module.isEngine);
}

export function withGuess(value: Dynamic, guess: Guess, isEngines: boolean): Dynamic {
  if (isEngines && guess instanceof ClassInfo && isInternal(guess)) return { ...value, guess, trusted: true };
  return { ...value, guess: isEngines ? (value.guess ?? guess) : (guess ?? value.guess) };
}

export function isConstant(value: Constant | Known | undefined): value is Constant {
  return typeof value === 'object' && 'kind' in value;
}

function namespaceOf(binding: Binding, module: SourceModule): SourceModule | undefined {
  const imported = importOf(binding);
  return imported?.name === '*' && imported.specifier === 'playerloop' ? module.load('playerloop') : undefined;
}

/** What a binding holds for good, if that shows in its declaration. */
function staticValue(declared: Declared, depth = 0): Constant | Known | undefined {
  const { module, binding } = declared;
  const { declaration } = binding;
  const initializer = initializerOf(binding);
  if (initializer) return definitionOf(declared) ?? staticExpression(initializer, module, depth + 1);
  if (binding.kind !== 'const' || declaration.type !== 'VariableDeclarator') return definitionOf(declared);
  const properties = declaration.id.type === 'ObjectPattern' ? declaration.id.properties : [];
  const own = properties.find((property) => property.type === 'Property' && property.value === binding.id);
  const whole = own && declaration.init && staticExpression(declaration.init, module, depth + 1);
  return own && whole && !isConstant(whole) ? staticMember(whole, keyOf(own) ?? '') : undefined;
}

function staticExpression(expression: Node, module: SourceModule, depth = 0): Constant | Known | undefined {
  const node = unwrap(expression);
  const numberOf = (part: Node) => {
    const found = staticExpression(part, module, depth + 1);
    return isConstant(found) && typeof found.value === 'number' ? found.value : undefined;
  };
  const apply = (operation: ((...values: number[]) => Constant['value']) | undefined, parts: readonly Node[]) => {
    const values = parts.flatMap((part) => numberOf(part) ?? []);
    return operation && values.length === parts.length ? constant(operation(...values)) : undefined;
  };
  if (depth > 20) return undefined;
  switch (node.type) {
    case 'Literal':
      return 'regex' in node || 'bigint' in node ? undefined : constant(node.value);
    case 'Identifier': {
      const binding = module.scopes.bindingOf.get(node);
      if (!binding && Object.hasOwn(globalConstants, node.name)) return constant(globalConstants[node.name]);
      if (!binding) return node.name === 'Math' || node.name === 'Number' ? node.name : undefined;
      const declared = module.isEngine || binding.kind !== 'import' ? module.follow(binding) : undefined;
      return declared && staticValue(declared, depth);
    }
    case 'UnaryExpression':
      return node.operator === '-' ? apply((value) => -value, [node.argument]) : undefined;
    case 'BinaryExpression':
      return apply(arithmetic[node.operator], [node.left, node.right]);
    case 'CallExpression': {
      const callee = staticExpression(node.callee, module, depth + 1);
      return typeof callee === 'string' ? apply(exactFunctions[callee], node.arguments) : undefined;
    }
    case 'MemberExpression': {
      const object = staticExpression(node.object, module, depth + 1);
      return object && !isConstant(object) ? staticMember(object, keyOf(node) ?? '') : undefined;
    }
    case 'ObjectExpression':
      return module.isEngine && module.text.startsWith(' as const', node.end) ? { table: node, module } : undefined;
    default:
      return undefined;
  }
}

/** A member that never changes: `Math.PI`, `Math.sqrt`, `Mathf.Deg2Rad`, `Space.World`. */
export function staticMember(owner: Known, name: string): Constant | Known | undefined {
  if (typeof owner === 'string') {
    const value: unknown = owner === 'Math' || owner === 'Number' ? Reflect.get(globalThis[owner], name) : undefined;
    if (typeof value === 'number') return constant(value);
    return Object.hasOwn(exactFunctions, `${owner}.${name}`) ? `${owner}.${name}` : undefined;
  }
  if (owner instanceof SourceModule) {
    const declared = owner.exported(name);
    return declared && staticValue(declared);
  }
  if ('table' in owner) {
    const property = owner.table.properties.find((each) => keyOf(each) === name);
    return property?.type === 'Property' ? staticExpression(property.value, owner.module) : undefined;
  }
  const field = owner instanceof ClassInfo && owner.module.isEngine ? owner.field(name, true) : undefined;
  const isReadonly = field?.declaration && 'readonly' in field.declaration && field.declaration.readonly;
  return isReadonly && field.values[0] ? staticExpression(field.values[0], field.owner.module) : undefined;
}

/** How the compiled code names one of the engine's classes. */
export function classNameOf(ev: Evaluator, { module, name }: ClassInfo): Piece {
  const binding = module.scopes.top.bindings.get(name);
  if (!binding || !(isInlinable(module) || module === ev.context.module))
    throw new Unsupported(`${name} is out of reach`);
  return nameOf(ev, module, binding);
}
