/* Scripts of Unity's own packages, which files name only by number. */
import type { Catalog } from './catalog.js';

/** Those without a schema. Each has a guid since Unity 2019.2. Before, it had a fileID in UnityEngine.UI.dll. */
const scripts: readonly (readonly [name: string, guid: string, fileIdInLibrary?: number])[] = [
  ['AspectRatioFitter', '86710e43de46f6f4bac7c8e50813a599', -1254083943],
  ['Button', '4e29b1a8efbd4b44bb3f3716e73f07ff', 1392445389],
  ['CanvasScaler', '0cd44c1031e13a943bb63640046fad76', 1980459831],
  ['ContentSizeFitter', '3245ec927659c4140ac4f8d17403cc18', 1741964061],
  ['Dropdown', '0d0b652f32a2cc243917e4028fa0f046', 853051423],
  ['EventSystem', '76c392e42b5098c458856cdf6ecaaaa1', -619905303],
  ['EventTrigger', 'd0b148fe25e99eb48b9724523833bab1', -1862395651],
  ['GraphicRaycaster', 'dc42784cf147c0c48a680349fa168899', 1301386320],
  ['GridLayoutGroup', '8a8695521f0d02e499659fee002a26c2', -2095666955],
  ['HorizontalLayoutGroup', '30649d3a9faa99c48a7b1166b86bf2a0', -405508275],
  ['Image', 'fe87c0e1cc204ed48ad3b37840f39efc', -765806418],
  ['InputField', 'd199490a83bb2b844b9695cbf13b01ef', 575553740],
  ['InputSystemUIInputModule', '01614664b831546d2ae94a42149d80ac'],
  ['LayoutElement', '306cc8c2b49d7114eaa3623786fc2126', 1679637790],
  ['Mask', '31a19414c41e5ae4aae2af33fee712f6', -1200242548],
  ['Outline', 'e19747de3f5aca642ab2be37e372fb86', -900027084],
  ['PixelPerfectCamera', '6a160d838ff8b4b4693ac20007e008c7'],
  ['RawImage', '1344c3c82d62a2a41a3576d8abb8e3ea', -98529514],
  ['RectMask2D', '3312d7739989d2b4e91e6319e9a96d76', -146154839],
  ['RuleTile', '9d1514134bc4fbd41bb739b1b9a49231'],
  ['Scrollbar', '2a4db7a114972834c8e4117be1d82ba3', -2061169968],
  ['ScrollRect', '1aa08ab6e0800fa44ae55d278d1423e3', 1367256648],
  ['Shadow', 'cfabb0440166ab443bba8876756fdfa9', 1573420865],
  ['Slider', '67db9e8f0e2ae9c40bc1e2b64352a6b4', -113659843],
  ['StandaloneInputModule', '4f231c4fb786f3946a6b90b886c48677', 1077351063],
  ['Text', '5f7201a12d95ffc409449d95f23cf332', 708705254],
  ['TextMeshPro', '9541d86e2fd84c1d9990edf0852d74ab'],
  ['TextMeshProUGUI', 'f4688fdb7df04437aeb418b961361dc5'],
  ['TMP_Dropdown', '7b743370ac3e4ec2a1668f5455a8ef8a'],
  ['TMP_InputField', '2da0c512f12947e489f739169773d7ca'],
  ['Toggle', '9085046f02f69544eb97fd06b6048fe2', 2109663825],
  ['ToggleGroup', '2fafe2cfe61f6974895a912c3755e8f1', -1184210157],
  ['TouchInputModule', '2d49b7c1bcd2e07499844da127be038d', 1997211142],
  ['UniversalAdditionalCameraData', 'a79441f348de89743a2939f4d699eac1'],
  ['UniversalAdditionalLightData', '474bcb49853aa07438625e644c072ee6'],
  ['VerticalLayoutGroup', '59f8146938fff824cb5fd77236b75775', 1297475563],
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
