/* What the importer needs to know about the project's C# types, since Unity's files say nothing of types. */

/** A class that the migrated project can import. */
export interface ImportableClass {
  /** Its C# name with its namespace, which the data files use: `Game.Player`. */
  readonly name: string;
  /** A path from the output folder such as `Assets/Player.ts`, or a package such as `playerloop`. */
  readonly module: string;
  /** Its export, with dots for a nested class: `Player.Stats`. */
  readonly exportPath: string;
}

export interface KnownClass {
  /** Its simple name, and then those of its bases. */
  readonly lineage: readonly string[];
  /** The migrated name of the method that a persistent call means, by .NET's simple names of its parameters' types. */
  methodFor(name: string, parameterTypes: readonly string[]): string | undefined;
}

/** One of Unity's classes, as playerloop has it. */
export interface BuiltInClass extends KnownClass {
  /** What it does not do, if it only keeps its state. */
  readonly limit: string | undefined;
}

/** A script, or a `[Serializable]` class or struct. */
export interface ScriptClass extends ImportableClass, KnownClass {
  readonly kind: 'component' | 'asset' | 'data';
  readonly isAbstract: boolean;
  /** The simple names of the classes of Unity's that it derives from, the nearest first. */
  readonly builtInBases: readonly string[];
  /** Set if every constructor has parameters. Unity then runs none, and the fields start with these values. */
  readonly blankFields?: Readonly<Record<string, number | boolean | null>>;
  /** The fields that Unity serializes, those of base classes first. A call, because types can contain themselves. */
  fields(): readonly SerializedField[];
}

export interface SerializedField {
  /** Its keys in Unity's files: today's, and then those of `[FormerlySerializedAs]`. */
  readonly keys: readonly string[];
  /** Its name in the migrated class. */
  readonly name: string;
  readonly type: FieldType;
}

export type FieldType =
  | { readonly kind: 'bool' | 'char' | 'string' | 'float' | 'double' }
  /** Enums too. Arrays of integers are packed as hex, so the size matters. */
  | { readonly kind: 'integer'; readonly bytes: 1 | 2 | 4 | 8; readonly signed: boolean }
  /** Any other type that is not the user's, such as `Vector3` or `ParticleSystem.MinMaxCurve`, known or not. */
  | { readonly kind: 'builtIn'; readonly name: string }
  /** Anything derived from UnityEngine.Object. `name` is the C# name without its namespace. */
  | { readonly kind: 'reference'; readonly name: string }
  | { readonly kind: 'array'; readonly element: FieldType }
  | { readonly kind: 'list'; readonly element: FieldType }
  | { readonly kind: 'object'; readonly class: ScriptClass }
  | { readonly kind: 'event'; readonly class: ScriptClass; readonly parameterTypes: readonly string[] }
  /** `[SerializeReference]`: the file names the class. */
  | { readonly kind: 'managed' };

export interface ScriptTypes {
  /** The class that a `.cs` file gives to the objects that name it, by its path in the project. */
  classOfFile(path: string): ScriptClass | undefined;
  /** A class by .NET's name for it, with its namespace, for `[SerializeReference]`. */
  classNamed(name: string): ScriptClass | undefined;
  /** What gives the generic ones among these classes their type arguments, if any needs them. */
  typeArgumentsModule(classes: ReadonlyMap<string, ImportableClass>): { path: string; text: string } | undefined;
  /** By its name without its namespace. */
  builtInNamed(name: string): BuiltInClass | undefined;
}
