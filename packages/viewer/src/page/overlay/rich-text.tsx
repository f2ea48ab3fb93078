import type { VNode } from 'preact';

const tags = /<(\/?)(b|i|u|s|color|size|br)(?:=["']?([#\w.%+-]+)["']?)?>/gi;

type Style = Readonly<Record<string, string>>;

/** Unity's tags for bold, italic, colour and size, as a span for each run. None of the text is read as HTML. */
export function richText(text: string, fontSize: number): VNode[] {
  const open: Style[] = [{}];
  const runs: VNode[] = [];
  let end = 0;
  for (const { 0: whole, 1: closes, 2: tag, 3: value = '', index } of text.matchAll(tags)) {
    const style = open[open.length - 1];
    const isBreak = tag.toLowerCase() === 'br';
    if (index > end || isBreak) runs.push(<span style={style}>{text.slice(end, index) + (isBreak ? '\n' : '')}</span>);
    end = index + whole.length;
    if (isBreak) continue;
    if (!closes) open.push({ ...style, ...styleOf(tag.toLowerCase(), value, fontSize, style) });
    else if (open.length > 1) open.pop();
  }
  return [
    ...runs,
    <span key="last" style={open.at(-1)}>
      {text.slice(end)}
    </span>,
  ];
}

function styleOf(tag: string, value: string, fontSize: number, { textDecoration = '' }: Style): Style {
  if (tag === 'b') return { fontWeight: 'bold' };
  if (tag === 'i') return { fontStyle: 'italic' };
  if (tag === 'color') return { color: value };
  const size = Number(value) + (/^[+-]/.test(value) ? fontSize : 0);
  if (tag === 'size') return { fontSize: value.endsWith('%') ? value : `${size}px` };
  const line = tag === 'u' ? 'underline' : 'line-through';
  return { textDecoration: `${textDecoration.replace(line, '')} ${line}` };
}
