import { GameObject } from 'playerloop';
import { startPlayerloop } from '../../engines/playerloop.js';
import { Mover } from '../script-move/playerloop.js';
import { rotation } from './rotation.js';

export default function setUp({ count }) {
  const { step } = startPlayerloop();
  return rotation(count, {
    create: () => new GameObject('mover', Mover),
    setActive: (object, active) => object.SetActive(active),
    step,
    positions: (objects) => objects.map((object) => object.transform.position),
  });
}
