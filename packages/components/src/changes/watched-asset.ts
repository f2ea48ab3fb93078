import { Asset } from '#facade';
import { changesOf } from './render-changes.js';

/** An asset whose changes reach whoever draws the world. */
export abstract class WatchedAsset extends Asset {
  static readonly $notState: readonly string[] = ['$revision'];
  $revision = 0;

  $changed(): void {
    this.$revision++;
    for (const reader of changesOf(this).readers) reader.assets.add(this);
  }

  /** @internal */
  OnDestroy(): void {
    this.$changed();
  }
}
