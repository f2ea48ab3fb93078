/** What Unity's editor hides or leaves unsaved. Here only `DontUnloadUnusedAsset` has an effect. */
export enum HideFlags {
  /** An ordinary object. */
  None = 0,
  /** Not in the editor's list of objects. */
  HideInHierarchy = 1,
  /** Not in the inspector. */
  HideInInspector = 2,
  /** Left out of a saved scene. */
  DontSaveInEditor = 4,
  /** Read-only in the inspector. */
  NotEditable = 8,
  /** Left out of a build. */
  DontSaveInBuild = 16,
  /** Spared by `Resources.UnloadUnusedAssets`. */
  DontUnloadUnusedAsset = 32,
  /** Never saved or unloaded. */
  DontSave = 52,
  /** `DontSave`, hidden and read-only. */
  HideAndDontSave = 61,
}

// Few objects have these, so they are kept beside the objects and cost the others nothing.
export const hideFlagsByObject = /* @__PURE__ */ new WeakMap<object, HideFlags>();
export const staticObjects = /* @__PURE__ */ new WeakSet<object>();
