import { FORMS, importTwin } from './programs.js';
import { checkAgainstTwin, startScripts } from './simulations.js';

export default async function setUp({ count, workload, form, checkout }) {
  const { engine, program } = await FORMS[form](workload, checkout);
  const { frame, dispose } = await startScripts(engine, program, count);
  return { frame, check: async () => checkAgainstTwin(engine, program, await importTwin(workload)), dispose };
}
