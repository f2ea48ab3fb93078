import { currentEngine } from '#facade';
import { hashOfName } from '../name-hash.js';

class SortingLayers {
  static readonly $stateName = 'SortingLayer';
  all: readonly SortingLayer[] = [Object.freeze(new SortingLayer())];
}

/** A group of sprites that is drawn before or after the others. A world starts with "Default", whose id is 0. */
export class SortingLayer {
  /** What renderers refer to it by. */
  readonly id: number = 0;
  /** Its name. */
  readonly name: string = 'Default';
  /** Its place from the back, with "Default" at 0. */
  readonly value: number = 0;

  /** The current world's layers, back to front. */
  static get layers(): SortingLayer[] {
    return [...currentEngine().service(SortingLayers).all];
  }

  /** Sets the current world's layers, back to front. "Default" goes at the back unless it is listed. */
  static define(layers: readonly (string | { readonly name: string; readonly id: number })[]): void {
    const listed = layers.map((layer) =>
      typeof layer === 'string' ? { name: layer, id: layer === 'Default' ? 0 : hashOfName(layer) } : layer,
    );
    if (!listed.some(({ id }) => id === 0)) listed.unshift({ name: 'Default', id: 0 });
    const origin = listed.findIndex(({ id }) => id === 0);
    currentEngine().service(SortingLayers).all = listed.map(({ name, id }, place) =>
      Object.freeze(Object.assign(new SortingLayer(), { name, id: id | 0, value: place - origin })),
    );
  }

  /** A layer's id; 0 for an unknown name. */
  static NameToID(name: string): number {
    return SortingLayer.layers.find((layer) => layer.name === name)?.id ?? 0;
  }

  /** A layer's name; "<unknown layer>" for an unknown id. */
  static IDToName(id: number): string {
    return layerWith(id)?.name ?? '<unknown layer>';
  }

  /** Whether a layer has this id. */
  static IsValid(id: number): boolean {
    return layerWith(id) !== undefined;
  }

  /** A layer's `value`; 0 for an unknown id. */
  static GetLayerValueFromID(id: number): number {
    return layerWith(id)?.value ?? 0;
  }

  /** A layer's `value`; 0 for an unknown name. */
  static GetLayerValueFromName(name: string): number {
    return SortingLayer.GetLayerValueFromID(SortingLayer.NameToID(name));
  }

  /** Itself, as it cannot change. */
  clone(): SortingLayer {
    return this;
  }
}

/** Unity's files write an id signed in one place and unsigned in another. */
function layerWith(id: number): SortingLayer | undefined {
  return SortingLayer.layers.find((layer) => layer.id === (id | 0));
}
