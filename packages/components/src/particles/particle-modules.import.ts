import {
  bool,
  builtInClass,
  type ImportFile,
  int,
  type Property,
  type PropertyTable,
  readProperties,
  real,
  recipe,
  struct,
  vector3,
} from '#importer';

/** One of a particle system's modules. Its paths start at the system, as some of its keys lie there. */
function particleModule(name: string, table: PropertyTable): Property {
  const inner = recipe(builtInClass(`ParticleSystem.${name}`, 'components'), table);
  return {
    keys: inner.properties.flatMap(([, { keys }]) => keys),
    read(fields, reader) {
      const properties = readProperties(inner, fields, reader);
      const isSaved = Object.keys(properties).length > 0;
      return isSaved ? { $type: reader.session.classes.nameOf(inner.class), ...properties } : undefined;
    },
  };
}

const curve = (...paths: string[]) => struct('ParticleSystem.MinMaxCurve', ...paths);
const gradient = (path: string) => struct('ParticleSystem.MinMaxGradient', path);

const modules = {
  main: particleModule('MainModule', {
    duration: real('lengthInSec'),
    loop: bool('looping'),
    playOnAwake: bool(),
    simulationSpeed: real('simulationSpeed', 'speed'),
    useUnscaledTime: bool(),
    stopAction: int(),
    maxParticles: int('InitialModule.maxNumParticles'),
    startLifetime: curve('InitialModule.startLifetime'),
    startSpeed: curve('InitialModule.startSpeed'),
    startSize: curve('InitialModule.startSize'),
    startRotation: curve('InitialModule.startRotation'),
    gravityModifier: curve('InitialModule.gravityModifier'),
    startColor: gradient('InitialModule.startColor'),
  }),
  emission: particleModule('EmissionModule', {
    enabled: bool('EmissionModule.enabled'),
    rateOverTime: curve('EmissionModule.rateOverTime', 'EmissionModule.rate'),
    rateOverDistance: curve('EmissionModule.rateOverDistance'),
  }),
  shape: particleModule('ShapeModule', {
    enabled: bool('ShapeModule.enabled'),
    radius: real('ShapeModule.radius.value', 'ShapeModule.radius'),
    angle: real('ShapeModule.angle'),
    position: vector3('ShapeModule.m_Position'),
    rotation: vector3('ShapeModule.m_Rotation'),
    scale: vector3('ShapeModule.m_Scale'),
  }),
  colorOverLifetime: particleModule('ColorOverLifetimeModule', {
    enabled: bool('ColorModule.enabled'),
    color: gradient('ColorModule.gradient'),
  }),
  sizeOverLifetime: particleModule('SizeOverLifetimeModule', {
    enabled: bool('SizeModule.enabled'),
    size: curve('SizeModule.curve'),
  }),
};

export const additions: ImportFile['additions'] = { ParticleSystem: modules };
