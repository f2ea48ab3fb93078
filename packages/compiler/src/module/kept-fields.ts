/*
 * A script's struct field that is assigned again and again becomes a *kept* field: an own, enumerable accessor that
 * counts how often its struct was handed out. `evaluate/kept-fields.ts` says why, and uses the methods made here.
 */
import { type Code, Excerpt, js } from '../code/code.js';
import type { Context } from '../evaluate/context.js';
import { isStruct } from '../evaluate/values.js';
import type { ClassInfo } from '../source/declarations.js';
import type { Guesser } from '../source/guesses.js';
import type { Project } from '../source/project.js';
import type { SourceModule } from '../source/source-module.js';
import { contains, keyOf, type NodeOf } from '../source/syntax.js';
import { functionsOf, isTickOrCoroutine, runsOnce } from './hot.js';

export interface KeptField {
  readonly owner: ClassInfo;
  readonly name: string;
  readonly declaration: NodeOf<'PropertyDefinition'>;
}

/** A count that no giving back brings to zero, for a struct that was assigned from elsewhere. */
const shared = 2 ** 29;

/** The kept fields of the module and its neighbours. Each is chosen by what its own module shows. */
export function findKeptFields({ classes }: Project, guesser: Guesser): KeptField[] {
  const assigned = new Map<SourceModule, Set<string | undefined>>();
  const isAssignedOften = ({ module }: ClassInfo, name: string) => {
    if (!assigned.has(module)) assigned.set(module, assignedOftenIn(module));
    return assigned.get(module)?.has(name);
  };
  return classes
    .filter(({ isScript, node }) => isScript && node.decorators.length === 0)
    .flatMap((owner) =>
      [...owner.fields].flatMap(([name, field]) => {
        const { declaration } = field;
        if (declaration?.type !== 'PropertyDefinition' || declaration.declare || declaration.readonly) return [];
        if (name.startsWith('#') || declaration.decorators.length > 0 || !isStruct(guesser.ofField(field))) return [];
        if (owner.hasMethod(name)) return [];
        // V8 would turn a subclass that declares it again into a hash table.
        const isDeclaredTwice = (other: ClassInfo) => other !== owner && other.fields.get(name)?.declaration;
        if ([...owner.lineage, ...classes.filter(({ lineage }) => lineage.includes(owner))].some(isDeclaredTwice))
          return [];
        const isForOthers = owner.node.abstract || declaration.accessibility === 'protected' || isOnlyData(owner);
        return isForOthers || isAssignedOften(owner, name) ? [{ owner, name, declaration }] : [];
      }),
    );
}

function assignedOftenIn(module: SourceModule): Set<string | undefined> {
  const names = new Set<string | undefined>();
  for (const { node } of functionsOf(module).filter((each) => !runsOnce(each))) {
    contains(node, (each) => {
      if (each.type === 'AssignmentExpression') names.add(keyOf(each.left));
      return false;
    });
  }
  return names;
}

/** A script with no Update or coroutine is probably written to by another, perhaps in a module that is not visible here. */
function isOnlyData({ lineage, module, name }: ClassInfo): boolean {
  const acts = lineage.some((each) => !each.module.isEngine && each.methods.some(isTickOrCoroutine));
  return !acts && module.exported(name) !== undefined;
}

/** The private field that holds a kept field's struct. */
export function keptStructOf(name: string, marker: string): string {
  return `#${marker}${name}`;
}

/** What stands in place of the field's declaration. */
export function keptFieldCode({ name, declaration }: KeptField, context: Context): Code {
  const [struct, count, get, set] = ['', 'Count', 'Get', 'Set'].map(
    (part) => keptStructOf(name, context.marker) + part,
  );
  const initial = declaration.value ? new Excerpt(declaration.value.start, declaration.value.end) : 'undefined';
  const accessor = `{ get: this.${get}, set: this.${set}, enumerable: true, configurable: true }`;
  const define = js`${context.globalName('Object.defineProperty')}(this, '${name}', ${accessor})`;
  return js`${struct} = ${initial};
  ${count} = (${declaration.value ? define : js`${context.definesFields} && ${define}`}, ${String(shared)});
  ${get}() { this.${count}++; return this.${struct}; }
  ${set}(struct) { this.${count} = ${String(shared)}; this.${struct} = struct; }
  $giveBack$${name}(struct) { if (struct === this.${struct}) this.${count}--; }
  $take$${name}() { const struct = this.${name}; if (this.${count} === 1 && struct === this.${struct}) return struct; }
  $own$${name}(struct) { if (struct === this.${struct}) this.${count} = 1; }
  $holds$${name}(struct) { return struct === this.${struct} && this.${count} < ${String(shared / 2)}; }`;
}
