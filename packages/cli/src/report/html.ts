/** Markup that is safe to put in a page. Text becomes markup only through `html`, which escapes it. */
export class Markup {
  constructor(readonly source: string) {}
}

export type Content = Markup | string | number | false | undefined | readonly Content[];

export function html(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(parts.reduce((source, part, index) => source + render(contents[index - 1]) + part));
}

function render(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(render).join('');
  if (content === false || content === undefined) return '';
  return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** The first `textColumns` are aligned to the left, the others to the right. */
export function table(headings: readonly string[], rows: readonly (readonly Content[])[], textColumns = 1): Markup {
  const align = (column: number) => column >= textColumns && html` class="number"`;
  return html`<div class="scroll"><table>
<thead><tr>${headings.map((heading, column) => html`<th${align(column)}>${heading}</th>`)}</tr></thead>
<tbody>${rows.map((row) => html`<tr>${row.map((cell, column) => html`<td${align(column)}>${cell}</td>`)}</tr>\n`)}</tbody>
</table></div>`;
}

/** A whole page. It has no scripts and loads nothing. */
export function page(title: string, subtitle: string, body: Content): string {
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${styleSheet}</style>
</head>
<body>
<h1>${title}</h1>
<p class="muted">${subtitle}</p>
${body}
</body>
</html>
`.source;
}

const styleSheet = html`
:root { color-scheme: light dark; --ink: #1c2128; --muted: #59636e; --rule: #dde1e6; --paper: #fff; --bad: #c62828; --good: #1a7f37; }
@media (prefers-color-scheme: dark) { :root { --ink: #e6e9ed; --muted: #9aa4af; --rule: #343b44; --paper: #14181d; --bad: #ff7b72; --good: #56d364; } }
body { font: 15px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper); max-width: 1120px; margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word; }
h1 { font-size: 1.6rem; margin: 0; } h2 { font-size: 1.2rem; margin: 2.2rem 0 .6rem; }
.muted { color: var(--muted); } .bad { color: var(--bad); font-weight: 600; } .good { color: var(--good); font-weight: 600; }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .3rem 1.4rem .3rem 0; text-align: left; vertical-align: top; border-bottom: 1px solid var(--rule); }
th { font-weight: 600; } .number { text-align: right; white-space: nowrap; }
.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(460px, 100%), 1fr)); gap: 1.5rem 2rem; margin: 1rem 0; }
figure { margin: 0; min-width: 0; } figcaption { font-weight: 600; }
figure svg[viewBox] { width: 100%; font-size: 12px; }
`;
