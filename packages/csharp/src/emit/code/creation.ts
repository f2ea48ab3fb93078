/** `new` in all its forms. */

import { constructorsOf } from '../../analysis/construction.js';
import {
  type BoundArgument,
  type BoundExpression,
  type BoundNew,
  type BoundNewArray,
  type BoundObjectInitializer,
  type BoundTuple,
  type BoundWith,
  contains,
  isReferenceType,
  keywordOf,
  lineageOf,
  type MethodSymbol,
  memberOf,
  type NamedType,
  receiverOf,
  sameType,
  storageKeyword,
  type TypeSymbol,
  unsupported,
} from '../../semantics/index.js';
import { array, arrow, cast, construct, genericCall, invoke, object, runEach, word } from '../output/build.js';
import type { Expression } from '../output/tree.js';
import { callApi } from './api-calls.js';
import { userArguments } from './arguments.js';
import { commentsOf } from './comments.js';
import { defaultOf, tupleOf } from './constants.js';
import { withTemporaries } from './locals.js';
import { indexValueOf } from './members.js';
import { comparesObjects } from './object-equality.js';
import { classTokens, hintOf, tokenOf } from './tokens.js';
import { classOf, spell, spellArguments } from './types.js';
import { dotnet, type Writer } from './writer.js';

export function newOf(writer: Writer, node: BoundNew): Expression {
  const { type, method, initializer } = node;
  const items = initializer && node.arguments.length === 0 && listedItems(node, initializer);
  if (
    items &&
    type.kind === 'named' &&
    !(type.symbol.name === 'HashSet' && comparesObjects(writer, type.typeArguments[0]))
  )
    return construct(classOf(writer, type.symbol), [listOf(writer, items)], spellArguments(writer, type));
  const args = node.arguments;
  let code: Expression;
  if (type.kind === 'typeParameter')
    code = cast(writer.helper('Activator.CreateInstance', tokenOf(writer, type)), spell(writer, type));
  else if (!method || type.kind !== 'named') code = defaultOf(writer, type);
  else
    code = method.module
      ? callApi(writer, { method, container: type, type, arguments: args })
      : constructUser(writer, type, method, args);
  return initializer ? initialized(writer, code, initializer) : code;
}

export function constructUser(
  writer: Writer,
  type: NamedType,
  method: MethodSymbol,
  args: readonly BoundArgument[],
): Expression {
  const { construction, names } = writer.analysis;
  const staging = construction.stagingOf(type.symbol);
  const create = (...rest: Expression[]) =>
    construct(classOf(writer, type.symbol), [...classTokens(writer, type), ...rest], spellArguments(writer, type));
  if (!staging || staging.choosesByCount) return create(...userArguments(writer, method, args));
  if (args.length === 0 && type.symbol.kind === 'class') return create();
  return invoke(
    staging.hasDefaultFlag ? create(word('false')) : create(),
    names.of(method),
    ...userArguments(writer, method, args),
  );
}

/** The elements of `new List<T> { ... }`, which its constructor can take as an array. */
function listedItems({ method }: BoundNew, { steps }: BoundObjectInitializer): BoundExpression[] | undefined {
  if (!method?.module || !/^(List|HashSet)$/.test(method.container.name) || steps.length === 0) return undefined;
  const items = steps.flatMap((step) => (step.kind === 'call' && step.method.module ? step.arguments[0].value : []));
  return items.length === steps.length ? items : undefined;
}

function listOf(writer: Writer, items: readonly BoundExpression[]): Expression {
  return array(
    items.map((each) => ({ ...writer.expression(each), ...commentsOf({ ...each.syntax, blankBefore: false }) })),
  );
}

function initialized(writer: Writer, created: Expression, { target, steps }: BoundObjectInitializer): Expression {
  if (steps.length === 0) return created;
  return writer.inScope(() => {
    const name = writer.freshName('it');
    writer.supplied.set(target, word(name));
    const statements = withTemporaries(writer, () =>
      steps.flatMap((step) => runEach(writer.expression(step, 'effect'))),
    );
    const entries = statements.flatMap((statement, at) => {
      const code = statement.kind === 'expression' ? statement.expression : undefined;
      const step = steps[at];
      const isDirect = step?.kind === 'assignment' && receiverOf(step.target) === target && memberOf(step.target);
      return isDirect && code?.kind === 'assignment' && code.left.kind === 'member'
        ? [{ key: code.left.name, value: code.right, ...commentsOf(step.syntax) }]
        : [];
    });
    // `initialize` computes all values before it sets the first, which a setter of the user's could show.
    const callsSetter = (step: BoundExpression) =>
      step.kind === 'assignment' &&
      step.target.kind === 'property' &&
      !step.target.property.module &&
      !step.target.property.isAuto;
    const isOrderSeen = steps.some(
      (step, at) =>
        callsSetter(step) &&
        steps
          .slice(at + 1)
          .some((each) => each.kind === 'assignment' && contains(each.value, (node) => !!memberOf(node))),
    );
    const isPlain = entries.length === statements.length && !isOrderSeen && target.type.kind !== 'typeParameter';
    return isPlain
      ? writer.helper('initialize', created, { kind: 'object', entries })
      : writer.helper('build', created, arrow([name], statements));
  });
}

export function withOf(writer: Writer, { operand, initializer }: BoundWith): Expression {
  const copiesItself = (type: TypeSymbol) =>
    constructorsOf(type).some(
      ({ isImplicit, parameters }) => !isImplicit && parameters.length === 1 && sameType(parameters[0].type, type.type),
    );
  const family = operand.type.kind === 'named' ? lineageOf(operand.type.symbol).filter(({ isRecord }) => isRecord) : [];
  const custom = writer.analysis.types.find(
    (type) => type.isRecord && copiesItself(type) && lineageOf(type).some((each) => family.includes(each)),
  );
  if (custom)
    writer.fail(
      unsupported(
        `\`with\` on ${custom.name}, which has a copy constructor,`,
        'Call that constructor, and then set the members.',
      ),
    );
  return initialized(writer, writer.helper('shallowCopy', writer.expression(operand)), initializer);
}

export function newArrayOf(writer: Writer, { type, sizes, elements }: BoundNewArray): Expression {
  const lengths = sizes.map((size) => indexValueOf(writer, size, () => word('0')));
  const typeArguments = () => [spell(writer, type.element)];
  if (elements && type.rank === 1) return listOf(writer, elements);
  if (elements)
    return construct(writer.value(dotnet, 'MultiArray'), [array(lengths), listOf(writer, elements)], typeArguments());
  const initial = defaultOf(writer, type.element);
  const isShared =
    isReferenceType(type.element) || storageKeyword(type.element) || keywordOf(type.element) || initial.kind === 'word';
  const callee = writer.value(dotnet, type.rank === 1 ? 'newArray' : 'MultiArray.filled');
  const size = type.rank === 1 ? lengths[0] : array(lengths);
  return genericCall(callee, typeArguments(), size, isShared ? initial : arrow([], initial));
}

export function tupleOrAnonymousOf(writer: Writer, { type, elements }: BoundTuple): Expression {
  const values = writer.expressions(elements);
  if (type.kind !== 'anonymous') return tupleOf(writer, type, values);
  const hints = elements.flatMap((each, at): [string, Expression][] => {
    const hint = hintOf(writer, each.type);
    return hint ? [[type.names[at], hint]] : [];
  });
  return writer.helper(
    'anonymous',
    object(values.map((value, at) => [type.names[at], value])),
    ...(hints.length > 0 ? [object(hints)] : []),
  );
}
