import { currentEngine } from '#facade';
import { builtIn, float, int, StaticClass } from '#schema';

class Quality {
  static readonly $stateName = 'qualityLevel';
  level = 0;
}

/** Settings that are only kept, for each world. */
export class QualitySettings extends builtIn(StaticClass, {
  name: 'QualitySettings',
  statics: {
    /** How many refreshes of the screen a frame waits for. */
    vSyncCount: int().noEffect(),
    /** How many samples smooth each pixel. */
    antiAliasing: int().noEffect(),
    /** How far from the camera shadows are drawn. */
    shadowDistance: float(150).noEffect(),
  },
}) {
  /** What `SetQualityLevel` was given, or 0. */
  static GetQualityLevel(): number {
    return currentEngine().service(Quality).level;
  }

  /** Keeps a level. */
  static SetQualityLevel(index: number, _applyExpensiveChanges?: boolean): void {
    currentEngine().service(Quality).level = index;
  }
}
