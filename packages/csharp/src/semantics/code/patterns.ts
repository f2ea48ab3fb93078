import type * as Syntax from '../../syntax/index.js';
import type { BoundPattern, BoundTypePattern } from '../model/patterns.js';
import type { LocalSymbol } from '../model/symbols.js';
import { isValueType, withoutNullable } from '../model/type-facts.js';
import type { Type } from '../model/types.js';
import { isSubtype } from '../rules/standard-conversions.js';
import { type Binder, placeholder } from './binder.js';
import { convert, fits } from './conversions.js';
import { partsOf } from './deconstruction.js';
import { bindMeaning, dataMember, typeNamedBy } from './names.js';

/** All that follows `is`, where a name means a type if it can. */
export function bindTest(binder: Binder, syntax: Syntax.Pattern, inputType: Type): BoundPattern {
  const type = syntax.kind === 'ConstantPattern' && typeNamedBy(binder, syntax.expression);
  return type ? typeTest(binder, syntax, inputType, type, undefined) : bindPattern(binder, syntax, inputType);
}

export function bindPattern(binder: Binder, syntax: Syntax.Pattern, inputType: Type): BoundPattern {
  const shared = { syntax, inputType };
  switch (syntax.kind) {
    case 'DiscardPattern':
      return { ...shared, kind: 'any', variable: undefined };
    case 'VarPattern': {
      const { designation } = syntax;
      if (designation.kind !== 'TupleDesignation')
        return { ...shared, kind: 'any', variable: declare(binder, designation, inputType) };
      const positional = designation.elements.map(
        (each): Syntax.Subpattern => ({
          ...each,
          name: undefined,
          kind: 'Subpattern',
          pattern: { ...syntax, designation: each },
        }),
      );
      return bindPattern(
        binder,
        { kind: 'RecursivePattern', start: syntax.start, end: syntax.end, positional },
        inputType,
      );
    }
    case 'ConstantPattern':
    case 'RelationalPattern':
      return bindConstant(binder, syntax, inputType);
    case 'TypePattern':
      return typeTest(binder, syntax, inputType, binder.knownType(syntax.type), syntax.designation);
    case 'NotPattern':
      return { ...shared, kind: 'not', pattern: bindPattern(binder, syntax.pattern, inputType) };
    case 'BinaryPattern': {
      if (syntax.operator === 'and' && syntax.left.kind === 'BinaryPattern' && syntax.left.operator === 'and') {
        // Each part narrows the type for all that follow it.
        const right = { ...syntax, left: syntax.left.right };
        return bindPattern(binder, { ...syntax, left: syntax.left.left, right }, inputType);
      }
      const left = bindPattern(binder, syntax.left, inputType);
      if (syntax.operator === 'and' && left.kind === 'type' && left.needsTypeTest) {
        // In `float and > 1`, the right side tests a float.
        const narrowed = { value: left.placeholder, pattern: bindPattern(binder, syntax.right, left.type) };
        return { ...left, members: [...left.members, narrowed] };
      }
      return { ...shared, kind: syntax.operator, left, right: bindPattern(binder, syntax.right, inputType) };
    }
    case 'RecursivePattern':
      return bindRecursive(binder, syntax, inputType);
  }
}

function declare(binder: Binder, designation: Syntax.Designation | undefined, type: Type): LocalSymbol | undefined {
  return designation?.kind === 'SingleDesignation'
    ? binder.addExpressionVariable(designation.name, type, designation)
    : undefined;
}

function bindConstant(
  binder: Binder,
  syntax: Syntax.ConstantPattern | Syntax.RelationalPattern,
  inputType: Type,
): BoundPattern {
  const found = bindMeaning(binder, syntax.expression);
  if (found.kind === 'type') return typeTest(binder, syntax, inputType, found.type, undefined);
  if (found.kind === 'group' || found.kind === 'namespace' || found.constant === undefined) {
    if (found.kind !== 'group' && found.kind !== 'namespace') binder.requireKnown(found.type);
    return binder.refuse(syntax, 'A pattern needs a constant or a type here.');
  }
  const target = withoutNullable(inputType);
  const value =
    found.constant !== null && isValueType(target) && fits(binder, found, target)
      ? convert(binder, found, target)
      : found;
  return {
    kind: 'constant',
    syntax,
    inputType,
    value,
    operator: syntax.kind === 'RelationalPattern' ? syntax.operator : '==',
  };
}

function typeTest(
  binder: Binder,
  syntax: Syntax.Pattern,
  inputType: Type,
  type: Type,
  designation: Syntax.Designation | undefined,
): BoundTypePattern {
  const needsTypeTest = !isSubtype(binder.program, withoutNullable(inputType), type);
  const variable = declare(binder, designation, type);
  return {
    kind: 'type',
    syntax,
    inputType,
    type,
    needsTypeTest,
    variable,
    placeholder: placeholder(syntax, type),
    members: [],
    deconstruct: undefined,
  };
}

function bindRecursive(binder: Binder, syntax: Syntax.RecursivePattern, inputType: Type): BoundPattern {
  const type = syntax.type ? binder.knownType(syntax.type) : withoutNullable(inputType);
  const test = typeTest(binder, syntax, inputType, type, syntax.designation);
  const receiver = test.placeholder;
  const members = (syntax.properties ?? []).map((part) => {
    const value = dataMember(binder, receiver, part.name ?? '', part);
    return { value, pattern: bindPattern(binder, part.pattern, value.type) };
  });
  if (!syntax.positional) return { ...test, members };
  const { method, types } = partsOf(binder, syntax, type, syntax.positional.length);
  const patterns = syntax.positional.map((part, at) => bindPattern(binder, part.pattern, types[at]));
  if (method) return { ...test, members, deconstruct: { method, patterns } };
  const elements = patterns.map((pattern, index) => ({
    pattern,
    value: { kind: 'element', syntax, type: types[index], receiver, index } as const,
  }));
  return { ...test, members: [...elements, ...members] };
}
