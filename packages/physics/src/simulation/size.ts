import type { Body } from './body.js';

/** Takes a body's size from its colliders. A trigger counts for its thickness only if it has nothing else. */
export function measure(body: Body): void {
  const all = [...body.fixtures];
  const solids = all.filter(({ isTrigger }) => !isTrigger);
  body.isBall = solids.length === 1 && solids[0].geometry?.isBall === true;
  body.reach = all.reduce((most, { reach }) => Math.max(most, reach), 0);
  body.solidReach = solids.reduce((most, { reach }) => Math.max(most, reach), 0);
  body.thickness = (solids.length > 0 ? solids : all).reduce(
    (least, { geometry }) => Math.min(least, geometry?.thickness ?? least),
    Infinity,
  );
}
