/* A component's fields as plain values, for `world.addComponent` and for bitecs's `set` and `getComponent`. */
import { describeValue } from '../describe-value.js';
import type { PlacedField } from '../storage/column-store.js';
import { type FieldKind, layouts } from '../storage/fields.js';
import type { Lane } from '../storage/table.js';
import type { Entities } from './entities.js';
import type { Term } from './terms.js';

export type AnyValues = Readonly<Record<string, unknown>>;

/** Throws unless each value names a field of the component and fits it. */
export function checkValues(term: Term, values: AnyValues): void {
  for (const name in values) {
    const field = fieldNamed(term, name);
    const value = values[name];
    if (value !== undefined && !fits(field, value)) refuseValue(term, field, value);
  }
}

// The errors are in functions of their own, so that V8 can inline the rest.
function refuseValue(term: Term, { name, kind }: PlacedField, value: unknown): never {
  throw new TypeError(`${term.name}.${name} is a ${kind} field, and cannot hold ${describeValue(value)}.`);
}

function refuseName({ name: owner, fields }: Term, name: string): never {
  const known = fields.map((field) => field.name).join(', ') || 'none';
  throw new TypeError(`${owner} has no field "${name}". Its fields are: ${known}.`);
}

/** Writes checked values into the entity's row. */
export function writeValues(term: Term, entity: number, values: AnyValues, entities: Entities): void {
  const { fields } = term;
  for (let i = 0; i < fields.length; i++) {
    const { name, kind, lane, table } = fields[i];
    const value = values[name];
    if (value === undefined) continue;
    const lanes = table.lanesOf(entity);
    if (kind === 'ref') writeReference(lanes, lane, entity, value as number, entities);
    else if (typeof value !== 'object') lanes[lane][entity] = Number(value);
    else writeParts(lanes, lane, entity, layouts[kind].names ?? [], value as AnyValues);
  }
}

function writeParts(lanes: Lane[], lane: number, row: number, names: readonly string[], value: AnyValues): void {
  for (let i = 0; i < names.length; i++) lanes[lane + i][row] = value[names[i]] as number;
}

export function readValues(term: Term, entity: number, entities: Entities): AnyValues {
  const read = ({ kind, lane, table }: Term['fields'][number]) => {
    const lanes = table.lanesOf(entity);
    const { names } = layouts[kind];
    if (kind === 'ref') return readReference(lanes, lane, entity, entities);
    if (names) return Object.fromEntries(names.map((axis, i) => [axis, lanes[lane + i][entity]]));
    return kind === 'bool' ? lanes[lane][entity] !== 0 : lanes[lane][entity];
  };
  return Object.fromEntries(term.fields.map((field) => [field.name, read(field)]));
}

/** The entity that a reference field means, or 0 once that is dead. */
export function readReference(lanes: Lane[], lane: number, row: number, entities: Entities): number {
  const target = lanes[lane][row];
  return entities.isAlive(target) && entities.generation[target] === lanes[lane + 1][row] ? target : 0;
}

export function writeReference(lanes: Lane[], lane: number, row: number, target: number, entities: Entities): void {
  // A dead row's generation is already its next owner's.
  const entity = entities.isAlive(target) ? target : 0;
  lanes[lane][row] = entity;
  lanes[lane + 1][row] = entities.generation[entity];
  lanes[lane + 2][row] = 0;
}

function fieldNamed(term: Term, name: string): Term['fields'][number] {
  const { fields } = term;
  for (let i = 0; i < fields.length; i++) if (fields[i].name === name) return fields[i];
  return refuseName(term, name);
}

function fits({ kind, defaults }: PlacedField, value: unknown): boolean {
  if (kind === 'bool') return typeof value === 'boolean';
  return defaults.length === 1 || kind === 'ref' ? typeof value === 'number' : hasParts(value, kind);
}

function hasParts(value: unknown, kind: FieldKind): boolean {
  return (layouts[kind].names ?? []).every((axis) => typeof (value as AnyValues | null)?.[axis] === 'number');
}
