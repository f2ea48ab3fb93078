/* Unity's classes and structs that are saved key by key, and that a script's field can have. */
import type { Json } from '../data.js';
import {
  bool,
  color,
  event,
  float,
  int,
  type Property,
  type Recipe,
  reference,
  struct,
  text,
} from '../values/properties.js';
import { floatOf } from '../values/scalars.js';
import type { ValueReader } from '../values/value-reader.js';
import { firstOf, type Mapping, mappingOf, mappingsOf, numberOf, wholeOf } from '../yaml/values.js';
import { component, physical } from './classes.js';

/* A script's MinMaxCurve or MinMaxGradient has the first of each pair of keys, and a particle system's the second. */
const modeKeys = ['m_Mode', 'minMaxState'];
const modeOf = (fields: Mapping) => wholeOf(firstOf(fields, modeKeys) ?? '0');
const [oneCurve, twoCurves, twoConstants] = [1, 2, 3];
const [oneColor, twoColors, twoGradients] = [0, 2, 3];

function byMode(keys: string[], read: (mode: number, fields: Mapping, reader: ValueReader) => Json | undefined) {
  return {
    keys: [...modeKeys, ...keys],
    read: (fields, reader) => read(modeOf(fields), fields, reader),
  } satisfies Property;
}

/** A particle system's own values only say how it looks. */
function reportRandomMode(what: string, fields: Mapping, reader: ValueReader): void {
  const severity = fields.m_Mode === undefined ? 'note' : 'warning';
  const message = `picks ${what} at random, which playerloop does not: it evaluates the upper one.`;
  reader.report({ severity, code: 'unsupported-value', message, remedy: 'If it matters, pick in the script.' });
}

/** Before 2017, the two constants were the first keys of the two curves, times the scalar. */
const constant = (curveKey: string, ...keys: string[]) =>
  byMode([...keys, curveKey], (mode, fields) => {
    const isOld = mode === twoConstants && fields.scalar !== undefined && fields.minScalar === undefined;
    const [first] = mappingsOf(mappingOf(fields[curveKey]).m_Curve);
    const saved = isOld ? String(numberOf(fields.scalar) * numberOf(first?.value, 1)) : firstOf(fields, keys);
    return saved === undefined ? undefined : floatOf(saved);
  });

const minMaxCurve = component('ParticleSystem.MinMaxCurve', {
  mode: int(...modeKeys),
  constantMin: constant('minCurve', 'm_ConstantMin', 'minScalar'),
  constantMax: constant('maxCurve', 'm_ConstantMax', 'scalar'),
  curveMultiplier: byMode(['m_CurveMultiplier'], (mode, { m_CurveMultiplier, scalar }, reader) =>
    reader.read(m_CurveMultiplier ?? (mode === oneCurve || mode === twoCurves ? scalar : undefined), { kind: 'float' }),
  ),
  curve: byMode(['m_CurveMax', 'maxCurve'], (mode, fields, reader) => {
    if (mode === twoCurves) reportRandomMode('between two curves', fields, reader);
    const saved = fields.m_CurveMax ?? (mode === oneCurve || mode === twoCurves ? fields.maxCurve : undefined);
    return reader.read(saved, { kind: 'builtIn', name: 'AnimationCurve' });
  }),
});

const [lowerColor, upperColor] = [
  ['m_ColorMin', 'minColor'],
  ['m_ColorMax', 'maxColor'],
];

/** playerloop's has no mode: it is its gradient if it has one, and otherwise a blend of its colours. */
const minMaxGradient = component('ParticleSystem.MinMaxGradient', {
  colorMin: byMode(lowerColor, (mode, fields, reader) =>
    reader.read(firstOf(fields, mode === oneColor ? upperColor : lowerColor), { kind: 'builtIn', name: 'Color' }),
  ),
  colorMax: color(...upperColor),
  gradient: byMode(['m_GradientMax', 'maxGradient'], (mode, fields, reader) => {
    if (mode === oneColor || mode === twoColors) return null;
    if (mode >= twoGradients) reportRandomMode('from gradients', fields, reader);
    return reader.read(fields.m_GradientMax ?? fields.maxGradient, { kind: 'builtIn', name: 'Gradient' });
  }),
});

const styleState = struct('GUIStyleState');

/** Each by the name of its class in C#, without the namespace. */
export const valueTypes: readonly Recipe[] = [
  minMaxCurve,
  minMaxGradient,
  physical('ContactFilter2D', {
    useTriggers: bool(),
    useLayerMask: bool(),
    useDepth: bool(),
    useOutsideDepth: bool(),
    useNormalAngle: bool(),
    useOutsideNormalAngle: bool(),
    layerMask: struct('LayerMask'),
    minDepth: float(),
    maxDepth: float(),
    minNormalAngle: float(),
    maxNormalAngle: float(),
  }),
  component('ColorBlock', {
    normalColor: color(),
    highlightedColor: color(),
    pressedColor: color(),
    selectedColor: color(),
    disabledColor: color(),
    colorMultiplier: float(),
    fadeDuration: float(),
  }),
  component('RectOffset', { left: int(), right: int(), top: int(), bottom: int() }),
  component('GUIContent', { text: text(), tooltip: text(), image: reference('Texture') }),
  component('GUIStyleState', { textColor: color(), background: reference('Texture2D') }),
  component('GUIStyle', {
    font: reference('Font'),
    fontSize: int(),
    fontStyle: int(),
    alignment: int(),
    wordWrap: bool(),
    richText: bool(),
    normal: styleState,
    hover: styleState,
    active: styleState,
    padding: struct('RectOffset'),
    margin: struct('RectOffset'),
  }),
  component('Dropdown.OptionData', { text: text() }),
  component('TMP_Dropdown.OptionData', { text: text() }),
  component('EventTrigger.Entry', { eventID: int('eventID'), callback: event(['BaseEventData'], 'callback') }),
];
