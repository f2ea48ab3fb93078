// Runs a workload's two forms in the same way. It needs nothing of Node's, since the browser's page uses it too.
import { CHECK_COUNT, CHECK_FRAMES, compareTallies } from './tally.js';

const DELTA_TIME = 1 / 64;

/** `program` is an entry module that exports its classes, and `engine` the `playerloop` module that it imports. */
export async function startScripts(engine, program, count) {
  let complaint;
  const world = new engine.World({
    onLog({ message }) {
      complaint ??= message;
    },
  });
  await program.default(world, { count });
  return {
    frame() {
      world.step(DELTA_TIME);
      // A script that throws does less work, and would look fast.
      if (complaint !== undefined) throw new Error(`expected no log, and got: ${complaint}`);
    },
    all: (name) => engine.FindObjectsByType(program[name], 'InstanceID'),
    dispose: () => world.dispose(),
  };
}

export function startTwin({ createTwin }, count) {
  const twin = createTwin(count);
  let frames = 0;
  return { frame: () => twin.frame(DELTA_TIME, DELTA_TIME * frames++), tally: twin.tally };
}

/** Runs both forms afresh, small and for a fixed time, and throws unless they end in the same state. */
export async function checkAgainstTwin(engine, program, twinModule, { scriptFrames = CHECK_FRAMES } = {}) {
  const twin = startTwin(twinModule, CHECK_COUNT);
  for (let frame = 0; frame < CHECK_FRAMES; frame++) twin.frame();
  const scripts = await startScripts(engine, program, CHECK_COUNT);
  try {
    for (let frame = 0; frame < scriptFrames; frame++) scripts.frame();
    compareTallies(twinModule.tallyScripts(scripts.all), twin.tally());
  } finally {
    scripts.dispose();
  }
}
