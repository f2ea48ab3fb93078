import type * as Syntax from '../../syntax/index.js';
import type { BoundStatement, BoundSwitchLabel } from '../model/statements.js';
import { isValueType, withoutNullable } from '../model/type-facts.js';
import { switchedTypeOf } from '../rules/user-conversions.js';
import type { Binder } from './binder.js';
import { bindCondition, convert } from './conversions.js';
import { declareAhead } from './locals.js';
import { bindPattern } from './patterns.js';

export function bindSwitch(outer: Binder, syntax: Syntax.Switch): BoundStatement {
  const given = outer.value(syntax.expression);
  const operand = convert(outer, given, switchedTypeOf(outer.program, given.type));
  const findSection = (binder: Binder, jump: Syntax.GotoCase) => {
    const given = jump.value && binder.value(jump.value);
    const type = withoutNullable(operand.type);
    const wanted = given && given.constant !== null && isValueType(type) ? convert(binder, given, type, jump) : given;
    const isWanted = ({ pattern, guard }: BoundSwitchLabel) =>
      wanted
        ? !guard &&
          pattern?.kind === 'constant' &&
          pattern.operator === '==' &&
          pattern.value.constant === wanted.constant
        : !pattern;
    const found = heads.findIndex(({ labels }) => labels.some(isWanted));
    return found < 0 ? binder.refuse(jump, 'The switch has no such case.') : found;
  };
  const block = outer.nested().with({ findSection });
  declareAhead(
    block,
    syntax.sections.flatMap(({ statements }) => statements),
  );
  const heads = syntax.sections.map((section) => {
    const binder = block.nested();
    const labels = section.labels.map((label) => ({
      syntax: label,
      pattern: label.pattern && bindPattern(binder, label.pattern, operand.type),
      guard: label.guard && bindCondition(binder, label.guard),
    }));
    return { binder, labels, ofPatterns: new Set(binder.locals.names.keys()) };
  });
  const sections = syntax.sections.map((section, at) => {
    const { binder, labels, ofPatterns } = heads[at];
    const statements = section.statements.map((statement) => binder.statement(statement));
    // What a section's statements declare belongs to the whole switch.
    for (const [name, local] of binder.locals.names) if (!ofPatterns.has(name)) block.locals.names.set(name, local);
    return { syntax: section, labels, statements };
  });
  return { kind: 'switch', syntax, operand, sections };
}
