import { Material } from '#components';
import { Component, EngineObject, GameObject, isAlive, typeNameOf } from '#facade';
import { valueTypeOf } from '#math';
import { UnityEvent } from '#services';
import { dataFieldsOf } from '#state';
import { element, setText } from '../dom.js';
import { type Binding, type Editor, editorFor, partOf, readOnlyEditor } from './editors.js';

const mostItems = 100;

/** "maxSpeed" and "m_MaxSpeed" read "Max Speed", as in Unity. */
export function labelOf(key: string): string {
  const words = key.replace(/^(m?_)+/, '').replace(/([a-z\d])([A-Z])/g, '$1 $2');
  return words ? words[0].toUpperCase() + words.slice(1) : key;
}

/** Rows of labelled editors. A row is made anew when its value becomes another kind of thing. */
export class FieldList implements Editor {
  readonly root = element('div', { class: 'fields' });
  readonly #bindings: () => Binding[];
  readonly #select: (object: GameObject) => void;
  readonly #rows: (Editor & { readonly label: string; readonly kind: unknown })[] = [];

  constructor(bindings: () => Binding[], select: (object: GameObject) => void) {
    this.#bindings = bindings;
    this.#select = select;
  }

  update(): void {
    const bindings = this.#bindings();
    for (const { root } of this.#rows.splice(bindings.length)) root.remove();
    for (const [i, binding] of bindings.entries()) {
      const kind = kindOf(binding.get());
      const old = this.#rows[i];
      if (!old || old.label !== binding.label || old.kind !== kind) {
        this.#rows[i] = { ...this.#rowFor(binding), label: binding.label, kind };
        if (old) old.root.replaceWith(this.#rows[i].root);
        else this.root.append(this.#rows[i].root);
      }
      this.#rows[i].update();
    }
  }

  #rowFor(binding: Binding): Editor {
    const value = binding.get();
    const name = element('span', { class: 'name', title: binding.label }, binding.label);
    const editor = editorFor(binding) ?? this.#linkFor(binding);
    if (editor || typeof value !== 'object' || !isAlive(value)) {
      const { root, update } = editor ?? readOnlyEditor(() => summaryOf(binding.get()));
      return { root: element('div', { class: 'field' }, name, root), update };
    }
    const summary = readOnlyEditor(() => summaryOf(binding.get()));
    const inside = new FieldList(() => partsOf(binding), this.#select);
    const root = element('details', {}, element('summary', { class: 'field' }, name, summary.root), inside.root);
    const update = () => {
      summary.update();
      if (root.open) inside.update();
    };
    return { root, update };
  }

  #linkFor({ get }: Binding): Editor | undefined {
    const target = get();
    if (!isAlive(target) || !(target instanceof GameObject || target instanceof Component)) return undefined;
    const root = element('button', {
      type: 'button',
      class: 'link',
      click: () => isAlive(target) && this.#select(target.gameObject),
    });
    return { root, update: () => setText(root, summaryOf(target)) };
  }
}

function kindOf(value: unknown): unknown {
  if (typeof value !== 'object' || !isAlive(value)) return typeof value;
  return value instanceof GameObject || value instanceof Component ? value : Object.getPrototypeOf(value);
}

function sizeOf(value: object): number | undefined {
  const sizes = Symbol.iterator in value ? ['length', 'size', 'Count'].map((key) => Reflect.get(value, key)) : [];
  return sizes.find((size) => typeof size === 'number');
}

function summaryOf(value: unknown): string {
  if (value == null) return 'None';
  if (typeof value !== 'object') return typeof value === 'function' ? 'Function' : String(value);
  if (value instanceof EngineObject)
    return isAlive(value) ? `${value.name} (${typeNameOf(value.constructor)})`.trim() : 'Missing';
  if (value instanceof UnityEvent) return `${value.GetPersistentEventCount()} persistent listeners`;
  const size = sizeOf(value);
  return size === undefined ? typeNameOf(value.constructor ?? Object) : `${size} ${size === 1 ? 'item' : 'items'}`;
}

/** The fields or the first items of whatever a binding holds. */
export function partsOf(whole: Binding): Binding[] {
  const value = whole.get();
  if (typeof value !== 'object' || !isAlive(value)) return [];
  const size = sizeOf(value);
  if (size !== undefined) return Array.from({ length: Math.min(size, mostItems) }, (_, i) => itemOf(whole, i));
  const keys = valueTypeOf(value)?.fields ?? [
    ...(value instanceof Material ? ['color', 'mainTexture'] : []),
    ...dataFieldsOf(value),
  ];
  return keys.slice(0, mostItems).map((key) => partOf(whole, key, labelOf(key)));
}

function itemOf(whole: Binding, index: number): Binding {
  const label = `Element ${index}`;
  const list = () =>
    whole.get() as Iterable<unknown> & { setItem?(index: number, item: unknown): void; Insert?: unknown };
  if (Array.isArray(list()) || ArrayBuffer.isView(list())) return partOf(whole, String(index), label);
  return {
    label,
    get() {
      let at = 0;
      for (const item of list()) if (at++ === index) return item;
      return undefined;
    },
    // Of the other collections, only a List has places to write to.
    set: (item) => list().Insert && list().setItem?.(index, item),
  };
}
