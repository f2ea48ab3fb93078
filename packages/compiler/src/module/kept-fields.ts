/*
 * A script's struct field that is assigned again and again becomes a *kept* field: an own, enumerable accessor that
 * counts how often its struct was handed out. `evaluate/kept-fields.ts` says why, and uses the methods made here.
 */
import { type Code, Excerpt, js, type Piece } from '../code/code.js';
import { isStruct } from '../evaluate/values.js';
import type { ClassInfo, FunctionInfo } from '../source/declarations.js';
import type { Guesser } from '../source/guesses.js';
import type { Project } from '../source/project.js';
import type { SourceModule } from '../source/source-module.js';
import { contains, keyOf, type NodeOf } from '../source/syntax.js';
import { functionsOf, hotAmong } from './hot.js';

export interface KeptField {
  readonly owner: ClassInfo;
  readonly name: string;
  readonly declaration: NodeOf<'PropertyDefinition'>;
}

/** A count that no giving back brings to zero, for a struct that was assigned from elsewhere. */
const shared = 2 ** 29;

/** The kept fields of the module and its neighbours. Each is chosen by what its own module shows. */
export function findKeptFields({ classes }: Project, guesser: Guesser): KeptField[] {
  const hot = new Map<SourceModule, FunctionInfo[]>();
  const isAssignedOften = ({ module }: ClassInfo, name: string) => {
    if (!hot.has(module)) hot.set(module, [...hotAmong(functionsOf(module))]);
    return hot
      .get(module)
      ?.some(({ node }) => contains(node, (each) => each.type === 'AssignmentExpression' && keyOf(each.left) === name));
  };
  return classes
    .filter(({ isScript, node }) => isScript && node.decorators.length === 0)
    .flatMap((owner) =>
      [...owner.fields].flatMap(([name, field]) => {
        const { declaration } = field;
        if (declaration?.type !== 'PropertyDefinition' || declaration.declare || declaration.readonly) return [];
        if (name.startsWith('#') || declaration.decorators.length > 0 || !isStruct(guesser.ofField(field))) return [];
        // V8 would turn an heir that declares it again into a hash table.
        const isDeclaredTwice = (other: ClassInfo) => other !== owner && other.fields.get(name)?.declaration;
        if ([...owner.lineage, ...classes.filter(({ lineage }) => lineage.includes(owner))].some(isDeclaredTwice))
          return [];
        const isForHeirs = owner.node.abstract || declaration.accessibility === 'protected';
        return isForHeirs || isAssignedOften(owner, name) ? [{ owner, name, declaration }] : [];
      }),
    );
}

/** What stands in place of the field's declaration. */
export function keptFieldCode({ name, declaration }: KeptField, marker: string, defineProperty: Piece): Code {
  const [struct, count, get, set] = ['', 'Count', 'Get', 'Set'].map((part) => `#${marker}${name}${part}`);
  const initial = declaration.value ? new Excerpt(declaration.value.start, declaration.value.end) : 'undefined';
  const accessor = `{ get: this.${get}, set: this.${set}, enumerable: true, configurable: true }`;
  return js`${struct} = ${initial};
  ${count} = (${defineProperty}(this, '${name}', ${accessor}), ${String(shared)});
  ${get}() { this.${count}++; return this.${struct}; }
  ${set}(struct) { this.${count} = ${String(shared)}; this.${struct} = struct; }
  $giveBack$${name}(struct) { if (struct === this.${struct}) this.${count}--; }
  $take$${name}() { const struct = this.${name}; if (this.${count} === 1 && struct === this.${struct}) return struct; }
  $own$${name}(struct) { if (struct === this.${struct}) this.${count} = 1; }
  $holds$${name}(struct) { return struct === this.${struct} && this.${count} < ${String(shared / 2)}; }`;
}
