import type * as Syntax from '../../syntax/index.js';
import { ownCodeHas } from './syntax-search.js';

/** The class `Program` whose `Main` a file's top-level statements are. */
export function topLevelProgram(statements: Syntax.Statement[]): Syntax.TypeDeclaration {
  const span = { start: statements[0].start, end: statements[statements.length - 1].end };
  const keyword = (keyword: Syntax.TypeKeyword): Syntax.TypeSyntax => ({ kind: 'PredefinedType', keyword, ...span });
  const named = (name: string, qualifier?: Syntax.NamedType): Syntax.NamedType => ({
    kind: 'NamedType',
    name,
    qualifier,
    typeArguments: [],
    ...span,
  });
  const isAsync = ownCodeHas(statements, (node) => node.kind === 'Await');
  const returnsCode = ownCodeHas(statements, (node) => node.kind === 'Return' && !!(node as Syntax.Return).expression);
  const task = named('Task', named('Tasks', named('Threading', named('System'))));
  if (returnsCode) task.typeArguments.push(keyword('int'));
  const strings: Syntax.TypeSyntax = { kind: 'ArrayType', element: keyword('string'), rank: 1, ...span };
  const shared = { ...span, attributes: [], typeParameters: [] };
  const main: Syntax.Method = {
    ...shared,
    kind: 'Method',
    name: 'Main',
    modifiers: isAsync ? ['static', 'async'] : ['static'],
    returnType: isAsync ? task : keyword(returnsCode ? 'int' : 'void'),
    parameters: [{ kind: 'Parameter', name: 'args', type: strings, attributes: [], isThis: false, ...span }],
    body: { kind: 'Block', statements, ...span },
  };
  return {
    ...shared,
    kind: 'TypeDeclaration',
    keyword: 'class',
    name: 'Program',
    isRecord: false,
    modifiers: ['partial'],
    baseTypes: [],
    members: [main],
  };
}
