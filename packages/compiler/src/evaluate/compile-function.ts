import type { Node } from 'oxc-parser';
import { type Block, forEachStatement, sizeOf } from '../code/code.js';
import { simplify } from '../code/simplify.js';
import type { ClassInfo, FunctionInfo } from '../source/declarations.js';
import type { Binding, Scope } from '../source/scopes.js';
import { walk } from '../source/syntax.js';
import { bind } from './assignments.js';
import type { Context } from './context.js';
import { Evaluator, Frame, type Root, type Rules } from './evaluator.js';
import { expression } from './expressions.js';
import { hotInlining } from './invoke.js';
import { define } from './names.js';
import { isTransform } from './rows.js';
import { leave, statements } from './statements.js';
import { nothing, State, Unsupported } from './values.js';
import { pinnedVariables } from './verbatim.js';

const rules: Rules = { expression, statements, bind };

/** V8 optimizes no function of more than 60 kB of bytecode, and a statement takes about twelve bytes. */
const largestFunction = 3500;
const otherInlining = { budget: 250, largestCallee: 100 };

/** Compiles a function's body to statements. Throws `Unsupported` if it must stay as written. */
export function compileFunction(context: Context, fn: FunctionInfo, isHot = true): Block {
  const { node, module } = fn;
  const variables = new Set<Binding>();
  walk(node, (each) => {
    const binding = module.scopes.bindingOf.get(each);
    if (binding?.scope.owner === node && binding.kind !== 'this') variables.add(binding);
    if (each.type === 'Identifier' && each.name === 'eval') throw new Unsupported('it uses eval');
    // Neither means the same within the block that the compiled body is.
    if (each.type === 'ExpressionStatement' && each.directive && each.directive !== 'use strict')
      throw new Unsupported(`it has the directive "${each.directive}"`);
    if (
      each.type === 'FunctionDeclaration' &&
      each !== node &&
      module.scopes.bindingOf.get(each.id as Node)?.writes.length
    )
      throw new Unsupported(`"${each.id?.name}" is more than the function of that name`);
  });
  const allocatedSites = new Set<string>();
  let root: Root = {
    node,
    scope: (module.scopes.scopeOf.get(node) as Scope).parent as Scope,
    owner: fn.member?.owner,
    isScript: fn.isOfScript,
    pinned: pinnedVariables(node, module),
    names: new Set([...variables].map(({ name }) => name)),
    allocatedSites,
    ...(isHot ? hotInlining : otherInlining),
  };
  for (;;) {
    const body = evaluate(new Evaluator(context, root, rules), fn, variables);
    const known = allocatedSites.size;
    // An instance that is allocated anyway is better made by its constructor.
    forEachStatement(
      body,
      (each) => {
        if (each.kind === 'note' && each.note.kind === 'allocation' && each.note.site)
          allocatedSites.add(each.note.site);
      },
      true,
    );
    if (allocatedSites.size > known) continue;
    if (sizeOf(body) <= largestFunction) return body;
    if (root.budget === 0) throw new Unsupported('it would be too long for V8 to optimize; split it into methods');
    root = { ...root, budget: 0 };
  }
}

function evaluate(ev: Evaluator, { module, node }: FunctionInfo, variables: ReadonlySet<Binding>): Block {
  const body: Block = [];
  const guessFor = (binding: Binding) => ev.context.guesser.ofBinding({ module, binding });
  ev.follow(body, new State(), () => {
    ev.frames = [new Frame(module, node)];
    ev.locate(node);
    const self = module.scopes.scopeOf.get(node)?.bindings.get('this');
    const guess = self && guessFor(self);
    // Its one subclass overrides nothing.
    const type = isTransform(guess) ? (guess as ClassInfo) : undefined;
    if (self) define(ev, self, { kind: 'dynamic', code: 'this', guess, type });
    for (const binding of variables) {
      if (binding.kind !== 'parameter' || ev.root.pinned.has(binding)) continue;
      define(ev, binding, ev.compute([binding.name], { guess: guessFor(binding) }, true));
    }
    if (node.body?.type !== 'BlockStatement') leave(ev, ev.evaluate(node.body as Node));
    statements(ev, node.body.body);
    ev.locate({ start: node.end - 1, end: node.end });
    leave(ev, nothing);
  });
  simplify(body);
  return body;
}
