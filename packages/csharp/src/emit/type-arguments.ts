/** The loader makes the objects that a scene holds, and must give those of generic classes their type tokens. */

import { SourceFile } from '#source';
import type { Analysis } from '../analysis/analysis.js';
import { type NamedType, withBases } from '../semantics/index.js';
import { expressionOf } from './code/expressions.js';
import { statementOf } from './code/statements.js';
import { classTokens, tokenFieldOf } from './code/tokens.js';
import { orUntranslated } from './code/untranslated.js';
import { Writer } from './code/writer.js';
import { array, arrow, object } from './output/build.js';
import { print } from './output/print.js';
import type { Expression } from './output/tree.js';

/** A class by the name that the data has for it. One that `isBlank` is made without its constructor. */
export interface SavedClass {
  readonly name: string;
  readonly type: NamedType;
  readonly isBlank: boolean;
}

/** The module with `typeArguments` for `loadProject`, unless no class needs any. */
export function typeArgumentsModule(
  analysis: Analysis,
  classes: readonly SavedClass[],
): { path: string; text: string } | undefined {
  const file = new SourceFile('type-arguments.cs', '');
  const writer = new Writer({ expression: expressionOf, statement: statementOf }, analysis, file, new Set());
  const entries = classes.flatMap(({ name, type, isBlank }): [string, Expression][] => {
    const owners = (isBlank ? withBases(type) : [type]).filter(
      ({ symbol }) => analysis.tokens.ofType(symbol).length > 0,
    );
    const write = () =>
      isBlank ? object(owners.flatMap((owner) => tokenFieldsOf(writer, owner))) : array(classTokens(writer, type));
    return owners.length > 0 ? [[name, arrow([], orUntranslated(writer, writer.at, write))]] : [];
  });
  if (entries.length === 0) return undefined;
  const leading = ['', '/** For the generic classes in scenes and assets. */'];
  const table = { kind: 'field', head: 'export const typeArguments', value: object(entries), leading } as const;
  return { path: writer.path, text: print([...writer.imports.statements(), table]) };
}

function tokenFieldsOf(writer: Writer, type: NamedType): [string, Expression][] {
  const parameters = writer.analysis.tokens.ofType(type.symbol);
  return classTokens(writer, type).map((token, at) => [tokenFieldOf(writer, type.symbol, parameters[at]), token]);
}
