import { calls } from '../data.js';
import { settingsIn, sortingLayersOf } from '../settings.js';
import {
  arrayOf,
  bool,
  color,
  enabled,
  event,
  from,
  int,
  type Property,
  type Recipe,
  real,
  reference,
  struct,
  text,
  unless,
  vector2,
} from '../values/properties.js';
import { mappingsOf, numberOf, textOf } from '../yaml/values.js';
import { component } from './classes.js';

const graphic = { enabled, color: color(), raycastTarget: bool(), material: unless(null, reference('Material')) };
const selectable = {
  enabled,
  interactable: bool(),
  transition: int(),
  targetGraphic: reference('Graphic'),
  colors: struct('ColorBlock'),
};

const meshProAlignment: Property = {
  keys: ['m_HorizontalAlignment', 'm_VerticalAlignment', 'm_textAlignment'],
  read: (fields) =>
    numberOf(fields.m_HorizontalAlignment) | numberOf(fields.m_VerticalAlignment) ||
    numberOf(fields.m_textAlignment) ||
    undefined,
};
const meshProText = {
  ...graphic,
  color: color('m_fontColor', 'm_Color'),
  text: text(),
  fontSize: real(),
  fontStyle: int(),
  alignment: meshProAlignment,
  richText: bool('m_isRichText'),
  enableWordWrapping: bool('m_enableWordWrapping', 'm_TextWrappingMode'),
  enableAutoSizing: bool(),
  fontSizeMin: real(),
  fontSizeMax: real(),
};
const inputField = {
  ...selectable,
  textComponent: reference('Graphic'),
  placeholder: reference('Graphic'),
  characterLimit: int(),
  contentType: int(),
  readOnly: bool(),
  text: text(),
  onValueChanged: event(['String'], 'm_OnValueChanged', 'm_OnValueChange'),
  onEndEdit: event(['String'], 'm_OnEndEdit', 'm_OnDidEndEdit', 'm_EndEdit'),
  onSubmit: event(['String']),
};
const dropdown = {
  ...selectable,
  captionText: reference('Graphic'),
  AddOptions: from(
    (options) => calls([[mappingsOf(options).map(({ m_Text }) => textOf(m_Text))]]),
    'm_Options.m_Options',
  ),
  value: int(),
  onValueChanged: event(['Int32']),
};
const triggers = arrayOf({ kind: 'builtIn', name: 'EventTrigger.Entry' }, 'm_Delegates', 'delegates');
const shadow = { enabled, effectColor: color(), effectDistance: vector2(), useGraphicAlpha: bool() };
const layoutGroup = {
  enabled,
  padding: struct('RectOffset'),
  childAlignment: int(),
};
const lineGroup = {
  ...layoutGroup,
  spacing: real(),
  childControlWidth: bool(),
  childControlHeight: bool(),
  childForceExpandWidth: bool(),
  childForceExpandHeight: bool(),
  reverseArrangement: bool(),
};

const sortingLayerName = from((id, { session }) => {
  const layers = numberOf(id) === 0 ? [] : sortingLayersOf(settingsIn('TagManager', session));
  return layers.find((layer) => layer.id === (numberOf(id) | 0))?.name;
}, 'm_SortingLayerID');

/** The classes that only users' scripts derive from. */
export const uiBases: readonly Recipe[] = [
  component('Graphic', graphic),
  component('Selectable', selectable),
  component('LayoutGroup', layoutGroup),
  component('HorizontalOrVerticalLayoutGroup', lineGroup),
];

/** By class id. */
export const canvasComponents: Readonly<Record<number, Recipe>> = {
  102: component('TextMesh', {
    text: text(),
    font: reference('Font'),
    color: color(),
    fontSize: int(),
    fontStyle: int(),
    characterSize: real(),
    richText: bool(),
    anchor: int(),
  }),
  222: component('CanvasRenderer', {}),
  223: component('Canvas', {
    enabled,
    renderMode: int(),
    worldCamera: reference('Camera', 'm_Camera'),
    planeDistance: real(),
    overrideSorting: bool(),
    sortingOrder: int(),
    sortingLayerName,
    pixelPerfect: bool(),
  }),
  225: component('CanvasGroup', {
    enabled,
    alpha: real(),
    interactable: bool(),
    blocksRaycasts: bool(),
    ignoreParentGroups: bool(),
  }),
};

/** The scripts of uGUI and TextMeshPro, which no project holds. A value goes before its event, which must not hear of it. */
export const uiScripts: readonly Recipe[] = [
  component('Text', {
    ...graphic,
    text: text(),
    font: reference('Font', 'm_FontData.m_Font'),
    fontSize: int('m_FontData.m_FontSize'),
    fontStyle: int('m_FontData.m_FontStyle'),
    alignment: int('m_FontData.m_Alignment'),
    supportRichText: bool('m_FontData.m_RichText'),
    horizontalOverflow: int('m_FontData.m_HorizontalOverflow'),
    verticalOverflow: int('m_FontData.m_VerticalOverflow'),
    lineSpacing: real('m_FontData.m_LineSpacing'),
    resizeTextForBestFit: bool('m_FontData.m_BestFit'),
    resizeTextMinSize: int('m_FontData.m_MinSize'),
    resizeTextMaxSize: int('m_FontData.m_MaxSize'),
  }),
  component('TextMeshProUGUI', meshProText),
  component('TextMeshPro', meshProText),
  component('Image', {
    ...graphic,
    sprite: reference('Sprite'),
    type: int(),
    preserveAspect: bool(),
    fillMethod: int(),
    fillAmount: real(),
    fillOrigin: int(),
    fillClockwise: bool(),
  }),
  component('RawImage', { ...graphic, texture: reference('Texture'), uvRect: struct('Rect', 'm_UVRect') }),
  component('Shadow', shadow),
  component('Outline', shadow),
  component('Button', { ...selectable, onClick: event([]) }),
  component('Toggle', {
    ...selectable,
    graphic: reference('Graphic'),
    isOn: bool(),
    group: reference('ToggleGroup'),
    onValueChanged: event(['Boolean']),
  }),
  component('EventTrigger', { enabled, triggers }),
  component('ToggleGroup', { enabled, allowSwitchOff: bool() }),
  component('Slider', {
    ...selectable,
    minValue: real(),
    maxValue: real(),
    wholeNumbers: bool(),
    direction: int(),
    value: real(),
    fillRect: reference('RectTransform'),
    handleRect: reference('RectTransform'),
    onValueChanged: event(['Single']),
  }),
  component('Scrollbar', {
    ...selectable,
    direction: int(),
    size: real(),
    numberOfSteps: int(),
    value: real(),
    handleRect: reference('RectTransform'),
    onValueChanged: event(['Single']),
  }),
  component('ScrollRect', {
    enabled,
    content: reference('RectTransform'),
    viewport: reference('RectTransform'),
    horizontal: bool(),
    vertical: bool(),
    movementType: int(),
    elasticity: real(),
    inertia: bool(),
    decelerationRate: real(),
    scrollSensitivity: real(),
    horizontalScrollbar: reference('Scrollbar'),
    verticalScrollbar: reference('Scrollbar'),
    horizontalScrollbarVisibility: int(),
    verticalScrollbarVisibility: int(),
    horizontalScrollbarSpacing: real(),
    verticalScrollbarSpacing: real(),
    onValueChanged: event(['Vector2']),
  }),
  component('InputField', inputField),
  component('TMP_InputField', inputField),
  component('Dropdown', dropdown),
  component('TMP_Dropdown', dropdown),
  component('CanvasScaler', {
    enabled,
    uiScaleMode: int(),
    scaleFactor: real(),
    referencePixelsPerUnit: real(),
    referenceResolution: vector2(),
    screenMatchMode: int(),
    matchWidthOrHeight: real(),
  }),
  component('HorizontalLayoutGroup', lineGroup),
  component('VerticalLayoutGroup', lineGroup),
  component('GridLayoutGroup', {
    ...layoutGroup,
    cellSize: vector2(),
    spacing: vector2(),
    constraint: int(),
    constraintCount: int(),
  }),
  component('LayoutElement', {
    enabled,
    ignoreLayout: bool(),
    minWidth: real(),
    minHeight: real(),
    preferredWidth: real(),
    preferredHeight: real(),
    flexibleWidth: real(),
    flexibleHeight: real(),
  }),
  component('ContentSizeFitter', { enabled, horizontalFit: int(), verticalFit: int() }),
  component('EventSystem', {
    enabled,
    firstSelectedGameObject: reference('GameObject', 'm_FirstSelected'),
    sendNavigationEvents: bool(),
    pixelDragThreshold: int('m_DragThreshold'),
  }),
  component('Mask', { enabled, showMaskGraphic: bool() }),
  ...['GraphicRaycaster', 'StandaloneInputModule', 'RectMask2D'].map((name) => component(name, { enabled })),
];
