import { type Block, blocksOf, codeOf, forEachStatement, type Label, type Statement, Temp } from './code.js';

/** Removes what is computed and never used, and the jumps and branches that lead nowhere else. */
export function simplify(body: Block): void {
  // Dropping an empty branch can leave its test unused.
  for (let round = 0; round < 2; round++) prune(body, usedTemps(body), []);
}

function usedTemps(body: Block): Set<Temp> {
  const used = new Set<Temp>();
  const sources = new Map<Temp, Statement[]>();
  const needed: Statement[] = [];
  forEachStatement(body, (statement) => {
    if (statement.kind !== 'assign' || !statement.pure) needed.push(statement);
    else sources.set(statement.target, [...(sources.get(statement.target) ?? []), statement]);
  });
  for (const statement of needed) {
    for (const piece of codeOf(statement)) {
      if (!(piece instanceof Temp) || used.has(piece)) continue;
      used.add(piece);
      needed.push(...(sources.get(piece) ?? []));
    }
  }
  return used;
}

/** `ends` are the labels that control reaches anyway by running off the end of the block. */
function prune(block: Block, used: Set<Temp>, ends: readonly Label[]): void {
  const kept: Block = [];
  let following = ends;
  for (let statement of block.toReversed()) {
    if (statement.kind === 'assign' && !used.has(statement.target)) {
      if (statement.pure) continue;
      statement = { kind: 'do', code: statement.code, at: statement.at };
    }
    if (statement.kind === 'break' && following.includes(statement.label)) continue;
    const isPlain = statement.kind === 'if' || codeOf(statement).length === 0;
    const own = statement.kind === 'blocks' && statement.label ? [statement.label] : [];
    for (const inner of blocksOf(statement)) prune(inner, used, isPlain ? [...following, ...own] : []);
    if ('blocks' in statement && isPlain && statement.blocks.every(isEmpty)) {
      kept.push(...statement.blocks.filter((_, index) => !('rare' in statement && statement.rare === index)).flat());
      continue;
    }
    kept.push(statement);
    if (statement.kind !== 'note') following = [];
  }
  block.length = 0;
  for (const statement of kept.reverse()) block.push(statement);
}

export function isEmpty(block: Block): boolean {
  return block.every(({ kind }) => kind === 'note');
}
