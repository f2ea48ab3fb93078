// What the importer is told of the built-in classes. `SavedPackage` in packages/importer/src/built-in/catalog.ts is its type.
import { Component, EngineObject } from '../../dist/facade/index.js';
import { valueTypeOf } from '../../dist/math/index.js';
import { StaticClass, savedPathsOf } from '../../dist/schema/index.js';

const plainTypes = {
  float: { kind: 'double' },
  int: { kind: 'integer', bytes: 4, signed: true },
  enum: { kind: 'integer', bytes: 4, signed: true },
  mask: { kind: 'mask' },
  bool: { kind: 'bool' },
  string: { kind: 'string' },
};

/** As .NET names them, which is how a listener's method is found. */
const parameterNames = { float: 'Single', int: 'Int32', bool: 'Boolean', string: 'String' };

export const hasOwnSchema = (value) => typeof value === 'function' && value.$schema?.name === value.name;

export function recipesOf({ name, exports, importFiles }) {
  const classes = [...new Set(Object.values(exports))].filter(hasOwnSchema).map(recipeOf);
  return { entryPoint: name, importFiles, classes };
}

function recipeOf(type) {
  const { name, classId, script, properties, statics } = type.$schema;
  const { prototype } = type;
  const saved = Object.entries(prototype instanceof StaticClass ? statics : properties).map(([key, property]) => ({
    name: key,
    paths: savedPathsOf(key, property),
    type: savedTypeOf(property),
    usual: property.omitsDefault ? dataOf(property.initial) : undefined,
  }));
  const isComponent = prototype instanceof Component;
  return {
    lineage: lineageOf(type),
    name,
    classId,
    script,
    hasEnabled: isComponent && 'enabled' in prototype,
    hasName: !isComponent && prototype instanceof EngineObject,
    properties: saved.filter(({ paths }) => paths.length > 0),
  };
}

function lineageOf(type) {
  const base = Object.getPrototypeOf(type);
  if (!type.$schema) return [];
  return Object.hasOwn(type, '$schema') ? [...lineageOf(base), type.$schema.name] : lineageOf(base);
}

function savedTypeOf({ kind, type, items }) {
  if (kind === 'list') return { kind: 'array', element: savedTypeOf(items[0]) };
  if (kind === 'event')
    return { kind: 'listeners', parameterTypes: items.map((item) => parameterNames[item.kind] ?? item.type().name) };
  return plainTypes[kind] ?? { kind: kind === 'reference' ? kind : 'builtIn', name: type().name };
}

function dataOf(value) {
  const parts = valueTypeOf(value)?.fields.map((part) => value[part]);
  return parts ? { [`$${value.constructor.name}`]: parts.length === 1 ? parts[0] : parts } : value;
}
