import type * as Syntax from '../../syntax/index.js';
import type { DeclaredMethod } from '../declarations/members.js';
import { unsafeCode, unsupported } from '../model/problems.js';
import type { BoundBlock, BoundCatch, BoundDeclaration, BoundStatement } from '../model/statements.js';
import type { LabelSymbol } from '../model/symbols.js';
import { bindEffect } from './assignments.js';
import type { Binder, Locals } from './binder.js';
import { bindCondition, convert } from './conversions.js';
import { bindThrown } from './creation.js';
import { bindFunction, errorAt } from './functions.js';
import { bindDeclaration, declareAhead, declareDespite } from './locals.js';
import { bindFor, bindForEach } from './loops.js';
import { bindSwitch } from './switches.js';

/** Never throws: a statement that cannot be bound becomes an error statement. */
export function bindStatement(outer: Binder, syntax: Syntax.Statement): BoundStatement {
  const binder = outer.with({ declared: [] });
  try {
    const statement = bindKind(binder, syntax);
    return binder.declared.length > 0 ? Object.assign(statement, { declares: binder.declared }) : statement;
  } catch (thrown) {
    const error = errorAt(binder, syntax, thrown);
    return { ...error, declares: declareDespite(binder, syntax, error.problem) };
  }
}

function bindKind(binder: Binder, syntax: Syntax.Statement): BoundStatement {
  const embedded = (statement: Syntax.Statement, within = binder) => within.nested().statement(statement);
  switch (syntax.kind) {
    case 'Block':
      return bindBlock(binder, syntax);
    case 'Checked':
      return { ...bindBlock(binder.with({ isChecked: syntax.isChecked }), syntax.body), syntax };
    case 'LocalDeclaration':
      return bindDeclaration(binder, syntax);
    case 'LocalFunction': {
      const method = binder.findLocal(syntax.method.name) as DeclaredMethod;
      return { kind: 'localFunction', syntax, method, body: bindFunction(binder, method) };
    }
    case 'ExpressionStatement':
      return { kind: 'expression', syntax, expression: bindEffect(binder, syntax.expression) };
    case 'If': {
      const condition = bindCondition(binder, syntax.condition);
      return {
        kind: 'if',
        syntax,
        condition,
        whenTrue: embedded(syntax.consequent),
        whenFalse: syntax.alternate && embedded(syntax.alternate),
      };
    }
    case 'While':
    case 'Do': {
      const inner = binder.nested();
      const condition = bindCondition(inner, syntax.condition);
      return { kind: syntax.kind === 'Do' ? 'do' : 'while', syntax, condition, body: embedded(syntax.body, inner) };
    }
    case 'For':
      return bindFor(binder, syntax);
    case 'ForEach':
      return syntax.isAwait
        ? binder.fail(syntax, unsupported('await foreach', 'Await a list, and loop over that.'))
        : bindForEach(binder, syntax);
    case 'Switch':
      return bindSwitch(binder, syntax);
    case 'Break':
      return { kind: 'break', syntax };
    case 'Continue':
      return { kind: 'continue', syntax };
    case 'Empty':
      return { kind: 'empty', syntax };
    case 'YieldBreak':
      return { kind: 'yieldBreak', syntax };
    case 'Goto':
      return { kind: 'goto', syntax, label: findLabel(binder, syntax) };
    case 'GotoCase':
      return {
        kind: 'gotoCase',
        syntax,
        section: binder.findSection?.(binder, syntax) ?? binder.refuse(syntax, 'goto case needs a switch.'),
      };
    case 'Labeled':
      return { kind: 'labeled', syntax, label: findLabel(binder, syntax) };
    case 'Return':
      return bindReturn(binder, syntax);
    case 'YieldReturn': {
      const { yieldType, declaredType } = binder.locals.owner;
      if (!yieldType) binder.requireKnown(declaredType);
      const type =
        yieldType ?? binder.refuse(syntax, 'Only a method that returns IEnumerator or IEnumerable can yield.');
      return { kind: 'yield', syntax, value: convert(binder, binder.operand(syntax.expression), type) };
    }
    case 'Throw':
      return { kind: 'throw', syntax, value: syntax.expression && bindThrown(binder, syntax.expression) };
    case 'Try': {
      const block = bindBlock(binder, syntax.body);
      const catches = syntax.catches.map((clause) => bindCatch(binder.nested(), clause));
      return { kind: 'try', syntax, block, catches, finally: syntax.finally && bindBlock(binder, syntax.finally) };
    }
    case 'Using': {
      const [inner, { resource }] = [binder.nested(), syntax];
      const resources =
        resource.kind === 'LocalDeclaration'
          ? (bindDeclaration(inner, { ...resource, modifier: undefined }) as BoundDeclaration).declarators
          : [{ local: undefined, value: inner.value(resource) }];
      return { kind: 'using', syntax, resources, body: embedded(syntax.body, inner) };
    }
    case 'Lock':
      return { kind: 'lock', syntax, operand: binder.value(syntax.expression), body: embedded(syntax.body) };
    case 'Unsafe':
    case 'Fixed':
      return binder.fail(syntax, unsafeCode);
    case 'BadStatement':
      return binder.fail(syntax, {
        category: 'syntax',
        reason: syntax.message,
        remedy: 'Correct the C#, and migrate again.',
      });
  }
}

function bindBlock(outer: Binder, syntax: Syntax.Block): BoundBlock {
  const binder = outer.nested();
  declareAhead(binder, syntax.statements);
  return { kind: 'block', syntax, statements: syntax.statements.map((statement) => binder.statement(statement)) };
}

function bindReturn(binder: Binder, syntax: Syntax.Return): BoundStatement {
  const { returnType, declaredType, returns } = binder.locals.owner;
  if (syntax.expression && returnType?.kind === 'void') binder.requireKnown(declaredType);
  const operand = syntax.expression && binder.operand(syntax.expression);
  const statement = {
    kind: 'return' as const,
    syntax,
    value: operand && returnType && convert(binder, operand, returnType),
  };
  returns?.push({ operand, statement });
  return statement;
}

function bindCatch(binder: Binder, syntax: Syntax.Catch): BoundCatch {
  const type = syntax.type && binder.type(syntax.type);
  const variable = type && syntax.name ? binder.addLocal(syntax.name, type, syntax) : undefined;
  const filter = syntax.filter && bindCondition(binder, syntax.filter);
  return { syntax, type, variable, filter, block: bindBlock(binder, syntax.body) };
}

function findLabel(binder: Binder, syntax: Syntax.Goto | Syntax.Labeled): LabelSymbol {
  for (let locals: Locals | undefined = binder.locals; locals?.owner === binder.locals.owner; locals = locals.parent) {
    const label = locals.labels.get(syntax.label);
    if (label) return label;
  }
  return binder.refuse(syntax, `There is no label ${syntax.label} here.`);
}
