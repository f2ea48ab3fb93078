/** Every library that has a cell: its name in `--only` and in file names, and its name in tables. */
export const LIBRARIES = {
  playerloop: 'playerloop',
  bare: 'no library',
  bitecs: 'bitecs',
  koota: 'koota',
  miniplex: 'miniplex',
  becsy: 'becsy',
  three: 'three',
  rapier: 'Rapier',
  mono: 'Mono',
  galacean: 'Galacean',
  playcanvas: 'PlayCanvas',
  'the-world-engine': 'the-world-engine',
};

/** The engines that run a script per object. three has no scripts, so it is shown but never a target here. */
export const SCRIPTED_ENGINES = ['galacean', 'playcanvas', 'the-world-engine'];
