/** Laid out as in `../realistic/workloads.js`. Nothing was tuned to these, and their C# has one class to a file. */
export const WORKLOADS = [
  {
    name: 'traffic',
    work: 'Cars drive round ring roads, look ahead along the lane, and brake for the car in front and for a red light.',
  },
  { name: 'ropes', work: 'Ropes of ten knots swing in the wind: Verlet steps, and three passes over the links.' },
  {
    name: 'turrets',
    work: 'Turrets turn their heads after circling drones with `RotateTowards`, and fire bursts in a coroutine that waits until they have aimed.',
    keeps: 2,
  },
  {
    name: 'buoys',
    work: 'Moored buoys ride sine waves and lean in gusts of Perlin noise. Their fields are columns, which Unity has not, so there is no C#.',
    hasCSharp: false,
  },
  {
    name: 'missiles',
    work: 'Homing missiles are instantiated, lead their targets and are destroyed. About eight objects in ten are missiles.',
    keeps: 10,
  },
];
