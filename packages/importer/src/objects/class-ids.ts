/** Unity's class ids, as in `--- !u!4`, for the classes that the importer treats specially. */
export const ClassId = {
  gameObject: 1,
  transform: 4,
  material: 21,
  meshRenderer: 23,
  meshFilter: 33,
  mesh: 43,
  physicsMaterial2D: 62,
  animationClip: 74,
  animatorController: 91,
  animator: 95,
  renderSettings: 104,
  monoBehaviour: 114,
  physicsMaterial: 134,
  skinnedMeshRenderer: 137,
  animatorOverrideController: 221,
  rectTransform: 224,
  audioMixer: 241,
  audioMixerGroup: 243,
  audioMixerSnapshot: 245,
  prefabInstance: 1001,
  sceneRoots: 1660057539,
} as const;

export function isTransform(classId: number): boolean {
  return classId === ClassId.transform || classId === ClassId.rectTransform;
}
