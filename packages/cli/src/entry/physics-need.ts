/* Rapier loads asynchronously and is large, so a command finds out before the program runs which engines it needs. */
import { init, parse } from 'es-module-lexer';

export type PhysicsKind = '2d' | '3d';
/** A primitive's collider needs no import. It matters where physics runs, or where a script takes clicks. */
export type PhysicsUse = PhysicsKind | 'primitives' | 'clicks';

const members = /^(CreatePrimitive|OnMouse(Enter|Over|Exit|Down|Drag|Up|UpAsButton))$/;

/** What a module of plain JavaScript uses, going by its imports and by the members that it calls or defines. */
export async function physicsUsedBy(code: string): Promise<PhysicsUse[]> {
  await init();
  const uses = parse(code)[0].flatMap((found): PhysicsUse[] => {
    if (found.type === 'import-meta' || found.specifier !== 'playerloop/physics') return [];
    const [, list] = code.slice(found.importStart, found.start).split(/[{}]/);
    if (list === undefined) return ['2d', '3d'];
    const names = list.split(',').map((item) => item.trim().split(' ')[0]);
    return names.filter((name) => name && name !== 'loadPhysics').map((name) => (name.endsWith('2D') ? '2d' : '3d'));
  });
  if (code.includes('CreatePrimitive') || code.includes('OnMouse')) {
    // esbuild lists the members that it would rename, which leaves out strings, comments and variables.
    const { transform } = await import('esbuild');
    const { mangleCache } = await transform(code, { mangleProps: members, mangleQuoted: true, mangleCache: {} });
    for (const name of Object.keys(mangleCache)) uses.push(name === 'CreatePrimitive' ? 'primitives' : 'clicks');
  }
  return uses;
}

/** The engines to load for the uses of all of a program's modules. */
export function physicsNeededFor(uses: readonly PhysicsUse[]): PhysicsKind[] {
  const primitivesCollide = uses.includes('primitives') && uses.some((use) => use !== 'primitives');
  return (['2d', '3d'] as const).filter((kind) => uses.includes(kind) || (kind === '3d' && primitivesCollide));
}
