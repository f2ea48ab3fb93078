import { FORMS, importTwin } from './programs.js';
import { checkAgainstTwin, startTwin } from './simulations.js';

export default async function setUp({ count, workload }) {
  const twin = await importTwin(workload);
  return {
    frame: startTwin(twin, count).frame,
    async check() {
      const { engine, program } = await FORMS.plain(workload);
      await checkAgainstTwin(engine, program, twin);
    },
  };
}
