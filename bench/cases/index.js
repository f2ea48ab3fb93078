import afterChurn from './after-churn/case.js';
import boids from './boids/case.js';
import bulkSpawn from './bulk-spawn/case.js';
import churn from './churn/case.js';
import churnScattered from './churn-scattered/case.js';
import churnSystem from './churn-system/case.js';
import columnScript from './column-script/case.js';
import coroutineResume from './coroutine-resume/case.js';
import coroutineSleep from './coroutine-sleep/case.js';
import csharp from './csharp/case.js';
import ecsSuite from './ecs-suite/case.js';
import getComponent from './get-component/case.js';
import getComponentCold from './get-component-cold/case.js';
import getComponentMany from './get-component-many/case.js';
import hierarchy from './hierarchy/case.js';
import idle from './idle/case.js';
import instantiate from './instantiate/case.js';
import memory from './memory/case.js';
import migrate from './migrate/case.js';
import migratedMove from './migrated-move/case.js';
import parallel from './parallel/case.js';
import physics from './physics/case.js';
import physicsRest from './physics-rest/case.js';
import pooling from './pooling/case.js';
import realistic from './realistic/case.js';
import realisticSecond from './realistic-second/case.js';
import renderSync from './render-sync/case.js';
import scaling from './scaling/case.js';
import sceneLoad from './scene-load/case.js';
import sceneRead from './scene-read/case.js';
import scriptMixed from './script-mixed/case.js';
import scriptMove from './script-move/case.js';
import systemMove from './system-move/case.js';

/** The groups of cases whose geometric means are reported too. */
export const SUITES = [realistic, realisticSecond, csharp];

/** Every case, in the order of the run and of the docs. A `case.js` imports no library; only its cells do. */
export const CASES = [
  ...SUITES.flatMap(({ cases }) => cases),
  scriptMove,
  scriptMixed,
  columnScript,
  idle,
  coroutineResume,
  coroutineSleep,
  churn,
  churnScattered,
  afterChurn,
  churnSystem,
  pooling,
  instantiate,
  getComponent,
  getComponentCold,
  getComponentMany,
  memory,
  scaling,
  systemMove,
  hierarchy,
  renderSync,
  parallel,
  boids,
  bulkSpawn,
  physics,
  physicsRest,
  migratedMove,
  migrate,
  sceneRead,
  sceneLoad,
  ...ecsSuite,
];
