/* A component's fields as plain values, for `world.addComponent` and for bitecs's `set` and `getComponent`. */
import { describeValue } from '../describe-value.js';
import type { PlacedField } from '../storage/column-store.js';
import { layouts } from '../storage/fields.js';
import type { Lane } from '../storage/table.js';
import type { Entities } from './entities.js';
import type { Term } from './terms.js';

export type AnyValues = Readonly<Record<string, unknown>>;

/** Throws unless each value names a field of the component and fits it. */
export function checkValues(term: Term, values: AnyValues): void {
  for (const name in values) {
    const field = fieldNamed(term, name);
    const value = values[name];
    if (value === undefined || fits(field, value)) continue;
    throw new TypeError(`${term.name}.${name} is a ${field.kind} field, and cannot hold ${describeValue(value)}.`);
  }
}

/** Writes checked values into the entity's row. */
export function writeValues(term: Term, entity: number, values: AnyValues, entities: Entities): void {
  for (const key in values) {
    const { kind, lane, table } = fieldNamed(term, key);
    const lanes = table.lanesOf(entity);
    const value = values[key];
    if (value === undefined) continue;
    const { names } = layouts[kind];
    if (kind === 'ref') writeReference(lanes, lane, entity, value as number, entities);
    else if (!names) lanes[lane][entity] = Number(value);
    else for (const [i, axis] of names.entries()) lanes[lane + i][entity] = (value as Record<string, number>)[axis];
  }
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

function fieldNamed({ name: owner, fields }: Term, name: string): Term['fields'][number] {
  for (let i = 0; i < fields.length; i++) if (fields[i].name === name) return fields[i];
  const known = fields.map((field) => field.name).join(', ') || 'none';
  throw new TypeError(`${owner} has no field "${name}". Its fields are: ${known}.`);
}

function fits({ kind, defaults }: PlacedField, value: unknown): boolean {
  if (defaults.length === 1 || kind === 'ref') return typeof value === (kind === 'bool' ? 'boolean' : 'number');
  return (layouts[kind].names ?? []).every((axis) => typeof (value as AnyValues | null)?.[axis] === 'number');
}
