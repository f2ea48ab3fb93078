import { from, int, recipe, reference, text } from '../values/properties.js';
import { listOf } from '../yaml/values.js';
import { builtInClass } from './classes.js';

/** The RuleTile of Unity's 2D extras, as the plain tile that it is where no rule fits. */
export const ruleTile = recipe(builtInClass('Tile', 'components'), {
  name: text(),
  sprite: reference('Sprite', 'm_DefaultSprite'),
  gameObject: reference('GameObject', 'm_DefaultGameObject'),
  colliderType: int('m_DefaultColliderType'),
  flags: from((rules, reader) => {
    if (listOf(rules).length > 0)
      reader.warn(
        'unsupported-asset',
        'are not applied, so each cell has the default sprite.',
        'If the look matters, paint plain tiles.',
        'm_TilingRules',
      );
    return undefined;
  }, 'm_TilingRules'),
});
