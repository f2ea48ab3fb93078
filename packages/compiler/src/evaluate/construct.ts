/* `new`. A struct, or an instance of a small class of the user's, starts out virtual. */
import type { Node } from 'oxc-parser';
import { js } from '../code/code.js';
import { ClassInfo } from '../source/declarations.js';
import { contains, isFunction, keyOf, type NodeOf, quoted, walk } from '../source/syntax.js';
import { argumentList } from './calls.js';
import { type Evaluator, Frame } from './evaluator.js';
import { escaped, makeVirtual } from './heap.js';
import { canInline, inline } from './inline.js';
import { inliningFor } from './invoke.js';
import { setField } from './members.js';
import { type Dynamic, nothing, Unsupported, type Value, type Virtual } from './values.js';
import { isVerbatim } from './verbatim.js';

export function construct(ev: Evaluator, node: NodeOf<'NewExpression'>): Value {
  const target = ev.evaluate(node.callee);
  const args = argumentList(ev, node.arguments, [target]);
  ev.locate(node);
  ev.frame.position = node.end;
  const type = target.kind === 'dynamic' && target.known instanceof ClassInfo ? target.known : undefined;
  const site = ev.frames.map(({ position }) => position).join();
  const isVirtual = type && !args.isSpread && !ev.root.allocatedSites.has(site) && canBeVirtual(ev, type);
  const virtual = isVirtual && ev.attempt(() => constructVirtual(ev, site, target as Dynamic, type, args.values));
  if (virtual) return virtual;
  const what = quoted(node.callee);
  ev.note({ kind: 'allocation', what, reason: 'is made with new' });
  const code = js`new (${escaped(ev, target, 'is constructed')})(${args.code(`is passed to new ${what}`)})`;
  return ev.compute(code, { guess: ev.context.guesser.ofExpression(node, ev.frame.module) });
}

function canBeVirtual(ev: Evaluator, type: ClassInfo): boolean {
  const { module, node } = type;
  const create = type.method('constructor', 'constructor');
  const isInReach = module === ev.context.module || ev.context.importedStruct(type);
  if (module.isEngine ? !type.isStruct : !isInReach || ev.size > inliningFor(ev).budget) return false;
  if (node.superClass || (create && (create.returnsValue || !canInline(ev, create)))) return false;
  if (module.isEngine) return true;
  let isPlain = true;
  walk(node, ({ type: kind }) => {
    isPlain &&= kind !== 'PrivateIdentifier' && kind !== 'Decorator' && kind !== 'AccessorProperty';
  });
  const isInTheWay = (each: Node) => each.type === 'ThisExpression' || isFunction(each) || isVerbatim(each, module);
  const isSimple = (member: Node) =>
    member.type === 'StaticBlock' ||
    (keyOf(member) !== undefined &&
      !(isField(member) && (type.hasMethod(keyOf(member) ?? '') || contains(member, isInTheWay))));
  return isPlain && node.body.body.every(isSimple);
}

function isField(member: Node): member is NodeOf<'PropertyDefinition'> {
  return member.type === 'PropertyDefinition' && !member.static && !member.declare;
}

function constructVirtual(
  ev: Evaluator,
  site: string,
  target: Dynamic,
  type: ClassInfo,
  args: readonly Value[],
): Value {
  const object = makeVirtual(
    ev,
    { shape: type, type: target.code, site: type.hasCheapDefault ? undefined : site },
    { fields: new Map() },
  );
  const create = type.method('constructor', 'constructor');
  const properties = (create?.parameters ?? []).flatMap((each) => {
    const id = each.type === 'TSParameterProperty' && ('left' in each.parameter ? each.parameter.left : each.parameter);
    return id && id.type === 'Identifier' ? [id] : [];
  });
  ev.note({ kind: 'virtual', count: 1 });
  ev.holding([object], () => {
    for (const { name } of properties) setField(ev, object, name, nothing);
    ev.holding(args, () => initializeFields(ev, object, type));
    if (!create) return;
    const prologue = () => {
      for (const id of properties) {
        const binding = type.module.scopes.bindingOf.get(id);
        const value = binding && ev.state.variables.get(binding);
        if (!value) throw new Unsupported(`"${id.name}" has no value`);
        setField(ev, object, id.name, value);
      }
    };
    inline(ev, create, [object, ...args], { prologue });
  });
  return object;
}

function initializeFields(ev: Evaluator, object: Virtual, { module, node }: ClassInfo): void {
  const { frames, at } = ev;
  for (const member of (node.body.body as Node[]).filter(isField)) {
    if (frames.some(({ owner }) => owner === member)) throw new Unsupported('it makes itself');
    ev.frames = [...frames, new Frame(module, member)];
    setField(ev, object, keyOf(member) ?? '', member.value ? ev.evaluate(member.value) : nothing);
  }
  ev.frames = frames;
  ev.at = at;
}
