/**
 * Each is a folder with `script.ts`, its `twin.js`, and the same program in `Script.cs`.
 * `keeps` is the bytes for each object and frame that the program itself keeps or spawns, which no compiler can remove.
 */
export const WORKLOADS = [
  { name: 'steering', work: 'Fish rest, wander and flee from a shark: a state machine, `Slerp` and `Translate`.' },
  {
    name: 'battle',
    work: 'Squads of five pick targets, shoot and respawn in coroutines. Projectiles are instantiated and destroyed, and are not counted as objects.',
    keeps: 24,
  },
  {
    name: 'epidemic',
    work: 'People walk about and infect their neighbours, whom they find in a grid of lists that a manager refills.',
    keeps: 100,
  },
  {
    name: 'herd',
    work: 'Sheep steer by the three or so others in sight, through `trackPositions`, `gameObjectOf` and `GetComponent`. Unity has no such index, so there is no C#.',
    hasCSharp: false,
  },
  { name: 'orbits', work: 'Suns, planets and moons all rotate, and each moon reads and keeps its world position.' },
  { name: 'bullets', work: 'Turrets spray 2D bullets from a pool. They fall, bounce, turn, and hit or expire.' },
  {
    name: 'enemies',
    work: 'Three subclasses of one enemy take turns, with overrides and small methods that take and return vectors.',
  },
  {
    name: 'patrol',
    work: 'Guards walk their waypoints with `MoveTowards` in nested coroutines, and drones follow them by `SmoothDamp`.',
    keeps: 4,
  },
  {
    name: 'sparks',
    work: 'One manager loops over a list of sparks, which bounce inside `Bounds`, shrink and change colour.',
  },
];
