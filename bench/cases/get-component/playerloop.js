import { GameObject, MonoBehaviour } from 'playerloop';
import { startPlayerloop } from '../../engines/playerloop.js';
import { lookUps } from './look-ups.js';

export default function setUp(params) {
  startPlayerloop();
  const create = (classes) => new GameObject('unit', ...classes);
  return lookUps(params, MonoBehaviour, create, (object, type) => object.GetComponent(type));
}
