/** What the report says of a use of the API. */

import { textOfAttribute } from '../../analysis/api-mapping.js';
import { isKindOf, type MemberSymbol, type TypeSymbol, unsupportedApi } from '../../semantics/index.js';
import type { Writer } from './writer.js';

export function refuseApi(writer: Writer, subject: string, remedy: string): never {
  return writer.fail(unsupportedApi(subject, remedy));
}

/** Records a use of the API, and tells the user if it does less than in Unity. */
export function noteApiUse(writer: Writer, symbol: TypeSymbol | MemberSymbol): void {
  const isType = 'fullName' in symbol;
  if (isType && isKindOf(symbol, 'System.Attribute'))
    refuseApi(writer, `${symbol.name} as an object`, 'Attributes do not exist at run time. Keep the value in a field.');
  if (isType) writer.usedApiTypes.add(symbol);
  else noteApiUse(writer, symbol.container);
  const limit = textOfAttribute(symbol, 'JsStateOnly');
  const subject = isType ? symbol.name : `${symbol.container.name}.${symbol.name}`;
  if (limit)
    writer.remark(writer.at, {
      severity: 'note',
      code: 'limited-api',
      message: `${subject}: ${limit}`,
      remedy: 'Check that the code does not depend on this.',
    });
}
