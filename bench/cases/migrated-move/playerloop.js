import { GameObject } from 'playerloop';
import { startPlayerloop } from '../../engines/playerloop.js';
import { importMigrated } from '../migration.js';
import { checkMoved, VELOCITY } from '../motion.js';
import { positionsOf } from '../script-move/playerloop.js';

const MOVER = `using UnityEngine;

public class Mover : MonoBehaviour
{
    public Vector3 velocity = new Vector3(${VELOCITY.x}f, ${VELOCITY.y}f, ${VELOCITY.z}f);

    void Update()
    {
        transform.position += velocity * Time.deltaTime;
    }
}`;

export default async function setUp({ count }) {
  const { Mover } = await importMigrated({ 'Mover.cs': MOVER });
  const { step } = startPlayerloop();
  for (let i = 0; i < count; i++) new GameObject('mover', Mover);
  return { frame: step, check: (frames) => checkMoved(positionsOf(Mover), count, frames) };
}
