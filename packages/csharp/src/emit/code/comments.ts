/** Carries the C#'s comments and blank lines over. */
import type { SyntaxNode } from '../../semantics/index.js';
import type { Comment } from '../../syntax/index.js';
import { commentLines, docComment, lineComments } from '../output/text.js';
import type { Comments, Statement } from '../output/tree.js';

const entities: Record<string, string> = { '&lt;': '<', '&gt;': '>', '&amp;': '&', '&quot;': '"' };

function asDoc(xml: string): string[] {
  const lines = xml
    .replace(/<(?:see|paramref|typeparamref)\s+\w+="([^"]*)"\s*\/>/g, '`$1`')
    .replace(
      /<(param|typeparam|exception)\s+\w+="([^"]*)"\s*>/g,
      (_, tag, name) => `@${tag === 'param' ? tag : tag === 'exception' ? 'throws' : 'template'} ${name} `,
    )
    .replace(/<returns>/g, '@returns ')
    .replace(/<\/?c>/g, '`')
    .replace(/<\/?(summary|remarks|para|value|param|typeparam|exception|returns|inheritdoc\s*\/)>/g, '')
    .replace(/&(lt|gt|amp|quot);/g, (entity) => entities[entity])
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line && !/^@(returns|param \S+)$/.test(line));
  return lines.length > 0 ? docComment(lines) : [];
}

function linesOf(comments: readonly Comment[] = []): string[] {
  const lines: string[] = [];
  const isDocLine = (at: number) => comments[at]?.text.startsWith('///') && comments[at].style === 'doc';
  for (let at = 0; at < comments.length; at++) {
    const { text, style, blankBefore } = comments[at];
    if (blankBefore) lines.push('');
    if (isDocLine(at)) {
      let xml = text.slice(3);
      while (isDocLine(at + 1)) xml += `\n${comments[++at].text.slice(3)}`;
      lines.push(...asDoc(xml));
    } else lines.push(...(style === 'region' ? lineComments(text) : commentLines(text)));
  }
  return lines;
}

export function commentsOf({ leading, trailing, blankBefore }: SyntaxNode): Comments {
  if (!leading && !trailing && !blankBefore) return {};
  return {
    leading: [...linesOf(leading), ...(blankBefore ? [''] : [])],
    trailing: trailing && linesOf(trailing).filter(Boolean),
  };
}

/** Puts a node's comments around the statements that it became. */
export function commented(syntax: SyntaxNode, statements: Statement[]): Statement[] {
  const { leading = [], trailing = [] } = commentsOf(syntax);
  if (statements.length === 0)
    return leading.length + trailing.length > 0 ? [{ kind: 'comments', leading: [...leading, ...trailing] }] : [];
  const [first, last] = [statements[0], statements[statements.length - 1]];
  if (leading.length > 0)
    first.leading = [...leading, ...(first.leading ?? []).filter((line, at) => line || at > 0 || leading.at(-1))];
  if (last.kind === 'comments') last.leading = [...(last.leading ?? []), ...trailing];
  else if (trailing.length > 0) last.trailing = [...(last.trailing ?? []), ...trailing];
  return statements;
}

export function closingOf({ closing }: SyntaxNode): Statement[] {
  return closing?.length ? [{ kind: 'comments', leading: linesOf(closing) }] : [];
}
