import { Script, startGalacean } from '../../engines/galacean.js';
import { lookUps } from './look-ups.js';

export default function setUp(params) {
  const { root } = startGalacean();
  const create = (classes) => {
    const entity = root.createChild('unit');
    for (const script of classes) entity.addComponent(script);
    return entity;
  };
  return lookUps(params, Script, create, (entity, type) => entity.getComponent(type));
}
