import { Script } from 'playcanvas';
import { startPlayCanvas } from '../../engines/playcanvas.js';
import { lookUps } from './look-ups.js';

export default function setUp(params) {
  const { spawn } = startPlayCanvas();
  const cell = lookUps(
    params,
    Script,
    (classes) => spawn(...classes),
    (entity, type) => entity.script.get(type),
  );
  const { objects } = cell;
  const readProperty = () => {
    for (let i = 0; i < objects.length; i++) objects[i].script.health.counter += objects[i].script.weapon.damage;
  };
  return params.byProperty ? { ...cell, frame: readProperty } : cell;
}
