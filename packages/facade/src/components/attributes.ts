/* A subclass's static must fit the type of its base's, so a base class declares its own with one of these. */
import type { ClassOf } from '../base/class-of.js';
import type { Interface } from '../base/interface.js';
import type { Component } from '../objects/component.js';

/** The type of `static requireComponent`. The list, or an item, may be a thunk, for classes that are defined later. */
export type ComponentList =
  readonly (ClassOf<Component> | (() => ClassOf<Component>))[] | (() => readonly ClassOf<Component>[]);

/** The type of `static interfaces`. The list, or an item, may be a thunk. */
export type InterfaceList =
  readonly (Interface<unknown> | (() => Interface<unknown>))[] | (() => readonly Interface<unknown>[]);

/** What `static fieldTypes` can say of a field, where its initial value does not show it. `'f32'` is a `'float'` that is rounded to 32 bits. `[T]` is an array of T, and `[T, List]` a collection that is made from one. */
export type FieldType =
  | 'int'
  | 'long'
  | 'float'
  | 'f32'
  | ClassOf<unknown>
  | readonly [FieldType, (new (items: never[]) => Iterable<unknown>)?];

/** The type of `static fieldTypes`. */
export type FieldTypes =
  Readonly<Record<string, FieldType>> | ((instance: never) => Readonly<Record<string, FieldType | undefined>>);
