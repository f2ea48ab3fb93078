import {
  color,
  firstOf,
  floatOf,
  type ImportFile,
  int,
  type Json,
  type Mapping,
  mappingOf,
  mappingsOf,
  numberOf,
  type Property,
  type ValueReader,
  wholeOf,
} from '#importer';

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

const minMaxCurve = {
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
};

const [lowerColor, upperColor] = [
  ['m_ColorMin', 'minColor'],
  ['m_ColorMax', 'maxColor'],
];

/** Our MinMaxGradient has no mode: it uses its gradient if it has one, and otherwise blends its colours. */
const minMaxGradient = {
  colorMin: byMode(lowerColor, (mode, fields, reader) =>
    reader.read(firstOf(fields, mode === oneColor ? upperColor : lowerColor), { kind: 'builtIn', name: 'Color' }),
  ),
  colorMax: color(...upperColor),
  gradient: byMode(['m_GradientMax', 'maxGradient'], (mode, fields, reader) => {
    if (mode === oneColor || mode === twoColors) return null;
    if (mode >= twoGradients) reportRandomMode('from gradients', fields, reader);
    return reader.read(fields.m_GradientMax ?? fields.maxGradient, { kind: 'builtIn', name: 'Gradient' });
  }),
};

export const valueTypes: ImportFile['valueTypes'] = {
  'ParticleSystem.MinMaxCurve': minMaxCurve,
  'ParticleSystem.MinMaxGradient': minMaxGradient,
};
