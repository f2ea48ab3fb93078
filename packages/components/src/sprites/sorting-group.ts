import { Behaviour } from '#facade';
import { bool, builtIn, int, string } from '#schema';
import { inWorldOf } from '../own-world.js';
import { SortingLayer } from './sorting-layer.js';

/** A place in the sorting order for all the renderers below it. It has no effect: each is drawn by its own order. */
export class SortingGroup extends builtIn(Behaviour, {
  name: 'SortingGroup',
  classId: 210,
  disallowMultiple: true,
  properties: {
    /** The id of its sorting layer. */
    sortingLayerID: int(),
    sortingLayerName: string().handWritten(),
    /** Its place within its sorting layer. */
    sortingOrder: int(),
    /** Whether it ignores the groups above it. */
    sortAtRoot: bool(),
  },
}) {
  /** The name of its sorting layer. An unknown one means "Default". */
  get sortingLayerName(): string {
    return inWorldOf(this, () => SortingLayer.IDToName(this.sortingLayerID));
  }
  set sortingLayerName(name: string) {
    this.sortingLayerID = inWorldOf(this, () => SortingLayer.NameToID(name));
  }
}
