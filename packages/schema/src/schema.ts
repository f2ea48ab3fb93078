import type { ServiceType } from '#ecs-core';
import type { Engine } from '#facade';
import type { Property, ReadOnly } from './property.js';

/** Properties by name, in the order in which imported data sets them. */
export type Properties = { readonly [name: string]: Property };

/** The mark of a property whose accessors, and so its type, are its class's own. */
export type HandWritten = { readonly storage: 'handWritten' };

/** The values of the properties that a schema stores. The type keeps their doc comments. */
export type ValuesOf<P extends Properties> = {
  -readonly [Name in keyof P as P[Name] extends HandWritten | ReadOnly ? never : Name]: P[Name]['initial'];
} & { readonly [Name in keyof P as P[Name] extends ReadOnly ? Name : never]: P[Name]['initial'] };

/** What defines a built-in class. The C# declaration, the import recipe and the inspector's editor are made from it. */
export interface Schema<P extends Properties = Properties, Statics extends Properties = Properties> {
  /** The class's name, which minifying cannot change. */
  readonly name: string;
  /** The number by which Unity's files name the class. */
  readonly classId?: number;
  /** What they name it by if it is a script of one of Unity's packages: its guid, and its id in the DLL before 2019.2. */
  readonly script?: readonly [guid: string, fileId?: number];
  /** Its properties. */
  readonly properties?: P;
  /** Its static properties, whose values belong to the current world. */
  readonly statics?: Statics;
  /** @internal The service whose fields hold those values, if the engine's own code reads them there. */
  readonly staticsIn?: ServiceType<Engine>;
  /** Further `$` fields that Instantiate copies, with their initial values; undefined for a class field. */
  readonly fields?: Readonly<Record<string, unknown>>;
}

/** A class that was made from a schema. */
export interface WithSchema<P extends Properties = Properties> {
  /** Its schema, with the properties of its bases too. */
  readonly $schema: Schema<P> & { readonly properties: P };
}

/** The properties of a built-in component or asset, or of its class, inherited ones first. Anything else has none. */
export function propertiesOf(object: object): Properties {
  const type = typeof object === 'function' ? object : object.constructor;
  return (type as Partial<WithSchema> | undefined)?.$schema?.properties ?? {};
}
