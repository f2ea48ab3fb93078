import { expect, test } from 'vitest';
import { parse } from '../../../packages/csharp/src/syntax/index.js';
import { SourceFile } from '../../../packages/source/src/index.js';

const parsed = (text, options) => parse(new SourceFile('A.cs', text), options);

/** The expression with all its grouping spelled out. */
function shapeOf(text) {
  const { root, diagnostics, file } = parsed(`class A { object f = ${text}; }`);
  expect(diagnostics).toEqual([]);
  const show = (node) => {
    if (node.kind === 'Binary') return `[${show(node.left)} ${node.operator} ${show(node.right)}]`;
    if (node.kind === 'Unary') return `[${node.operator}${show(node.operand)}]`;
    if (node.kind === 'Cast') return `[cast ${show(node.operand)}]`;
    if (node.kind === 'Conditional')
      return `[${show(node.condition)} ? ${show(node.whenTrue)} : ${show(node.whenFalse)}]`;
    if (node.kind === 'Invocation')
      return `${file.slice(node.target)}(${node.arguments.map((each) => show(each.expression)).join('; ')})`;
    return node.kind === 'Is' ? `[${file.slice(node)}]` : file.slice(node);
  };
  return show(root.members[0].members[0].declarators[0].initializer);
}

test.for([
  ['F(Time.deltaTime * speed)', 'F([Time.deltaTime * speed])'],
  ['F(a < b, c > d)', 'F([a < b]; [c > d])'],
  ['F(G<b, c>(d))', 'F(G<b, c>(d))'],
  ['(a) - b', '[(a) - b]'],
  ['(int) - b', '[cast [-b]]'],
  ['(a.b) & c', '[(a.b) & c]'],
  ['(a.b) c', '[cast c]'],
  ['t is A && x', '[[t is A] && x]'],
  ['t is A ? b : c', '[[t is A] ? b : c]'],
  ['!a?.b', '[!a?.b]'],
  ['a ?.5f : b', '[a ? .5f : b]'],
  ['a >> b > c', '[[a >> b] > c]'],
  ['a ?? b ?? c', '[a ?? [b ?? c]]'],
])('%s is read as %s', ([text, shape]) => expect(shapeOf(text)).toBe(shape));

test('a syntax error has its position, and the members after it are read', () => {
  const { root, diagnostics } = parsed('\uFEFFclass A {\r\n  void F() { int x = 1 +; }\r\n  int kept;\r\n}');
  expect(diagnostics).toMatchObject([{ file: 'A.cs', line: 2, column: 25, code: 'syntax' }]);
  expect(root.members[0].members.map(({ kind }) => kind)).toEqual(['Method', 'Field']);
});

test('code that #if leaves out need not be C#', () => {
  const text = '#if UNITY_EDITOR || (A && !B)\n"unclosed {\n#elif A\nclass Chosen { }\n#else\nclass Other { }\n#endif';
  const { root, diagnostics } = parsed(text, { defines: ['A', 'B'] });
  expect([root.members.map(({ name }) => name), diagnostics]).toEqual([['Chosen'], []]);
});
