/* Scripts of Unity's own packages, which files name only by number. */
import type { Catalog } from './catalog.js';

/** Those without a schema. Each has a guid since Unity 2019.2. Before, it had a fileID in UnityEngine.UI.dll. */
const scripts: readonly (readonly [name: string, guid: string, fileIdInLibrary?: number])[] = [
  ['AspectRatioFitter', '86710e43de46f6f4bac7c8e50813a599', -1254083943],
  ['InputSystemUIInputModule', '01614664b831546d2ae94a42149d80ac'],
  ['PixelPerfectCamera', '6a160d838ff8b4b4693ac20007e008c7'],
  ['RuleTile', '9d1514134bc4fbd41bb739b1b9a49231'],
  ['TouchInputModule', '2d49b7c1bcd2e07499844da127be038d', 1997211142],
  ['UniversalAdditionalCameraData', 'a79441f348de89743a2939f4d699eac1'],
  ['UniversalAdditionalLightData', '474bcb49853aa07438625e644c072ee6'],
];

const libraryGuids = ['f5f67c52d1564df4a8936ccd202a3bd8', 'f70555f144d8491a825f0804e09c671c'];
const tileFileId = '13312';

/** Whether a guid stands for the resources that come with Unity. */
export function isBuiltInGuid(guid: string): boolean {
  return /^0{16}[def]0{15}$/.test(guid);
}

export function packageScriptNamed(guid: string, fileId: string, { classes }: Catalog): string | undefined {
  if (isBuiltInGuid(guid)) return fileId === tileFileId ? 'Tile' : undefined;
  const isLibrary = libraryGuids.includes(guid);
  const matches = (own: string, inLibrary?: number) => (isLibrary ? String(inLibrary) === fileId : own === guid);
  const known = classes.find(({ script }) => script && matches(...script));
  return known?.class.name ?? scripts.find(([, own, inLibrary]) => matches(own, inLibrary))?.[0];
}
