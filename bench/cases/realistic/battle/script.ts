// Squads that fight: targets, projectiles from a prefab, GetComponent on a hit, and coroutines.
import {
  Destroy,
  definePrefab,
  GameObject,
  Instantiate,
  isAlive,
  MonoBehaviour,
  Quaternion,
  Random,
  type ReadonlyVector3,
  type Routine,
  Time,
  type Transform,
  Vector3,
  WaitForSeconds,
  type World,
} from 'playerloop';

export class Health extends MonoBehaviour {
  max = 100;
  current = 100;
  deaths = 0;
  spawnPoint: ReadonlyVector3 = Vector3.zero;

  get IsDead() {
    return this.current <= 0;
  }

  Start() {
    this.spawnPoint = this.transform.position;
  }

  TakeDamage(amount: number) {
    if (this.IsDead) return;
    this.current -= amount;
    if (this.IsDead) this.StartCoroutine(this.Respawn());
  }

  *Respawn(): Routine {
    this.deaths++;
    yield new WaitForSeconds(0.5);
    this.transform.position = this.spawnPoint;
    this.current = this.max;
  }
}

export class Projectile extends MonoBehaviour {
  target!: Transform;
  speed = 30;
  damage = 25;

  Update() {
    const aim = this.target.position.add(Vector3.up);
    this.transform.position = Vector3.MoveTowards(this.transform.position, aim, this.speed * Time.deltaTime);
    if (Vector3.Distance(this.transform.position, aim) < 0.2) {
      this.target.GetComponent(Health)?.TakeDamage(this.damage);
      Destroy(this.gameObject);
    }
  }
}

export class Soldier extends MonoBehaviour {
  projectilePrefab!: GameObject;
  enemies: Soldier[] = [];
  target: Soldier | null = null;
  health!: Health;
  speed = 2;
  range = 6;
  reloadTime = 1;
  shots = 0;

  Awake() {
    this.health = this.GetComponent(Health) as Health;
  }

  Start() {
    this.target = this.NearestEnemy();
    this.StartCoroutine(this.Fight());
  }

  Update() {
    if (this.health.IsDead || !isAlive(this.target)) return;
    const offset = this.target.transform.position.sub(this.transform.position);
    this.transform.rotation = Quaternion.LookRotation(offset);
    if (offset.magnitude > this.range * 0.5) {
      this.transform.position = this.transform.position.add(offset.normalized.mul(this.speed * Time.deltaTime));
    }
  }

  *Fight(): Routine {
    yield new WaitForSeconds(Random.Range(0, this.reloadTime));
    while (true) {
      this.target = this.NearestEnemy();
      if (!this.health.IsDead && isAlive(this.target) && this.DistanceTo(this.target) < this.range) {
        this.Shoot(this.target);
      }
      yield new WaitForSeconds(this.reloadTime);
    }
  }

  NearestEnemy() {
    let nearest: Soldier | null = null;
    let nearestDistance = Number.POSITIVE_INFINITY;
    for (const enemy of this.enemies) {
      if (enemy.health.IsDead) continue;
      const distance = this.DistanceTo(enemy);
      if (distance < nearestDistance) {
        nearest = enemy;
        nearestDistance = distance;
      }
    }
    return nearest;
  }

  DistanceTo(other: Soldier) {
    return Vector3.Distance(this.transform.position, other.transform.position);
  }

  Shoot(enemy: Soldier) {
    const muzzle = this.transform.position.add(this.transform.forward.mul(0.5)).add(Vector3.up);
    const shot = Instantiate(this.projectilePrefab, muzzle, this.transform.rotation);
    (shot.GetComponent(Projectile) as Projectile).target = enemy.transform;
    this.shots++;
  }
}

function createSquad(centre: Vector3, projectilePrefab: GameObject) {
  const squad: Soldier[] = [];
  for (let i = 0; i < 5; i++) {
    const object = new GameObject('soldier');
    object.transform.position = centre.add(new Vector3(Random.Range(-2, 2), 0, Random.Range(-4, 4)));
    object.AddComponent(Health).current = Random.Range(1, 100);
    const soldier = object.AddComponent(Soldier);
    soldier.projectilePrefab = projectilePrefab;
    squad.push(soldier);
  }
  return squad;
}

export default (_world: World, { count = 100_000 }) => {
  const projectilePrefab = definePrefab('projectile', Projectile);
  for (let i = 0; i < count / 10; i++) {
    const field = new Vector3(Random.Range(-100, 100), 0, Random.Range(-100, 100));
    const red = createSquad(field.add(Vector3.left.mul(3)), projectilePrefab);
    const blue = createSquad(field.add(Vector3.right.mul(3)), projectilePrefab);
    for (const soldier of red) soldier.enemies = blue;
    for (const soldier of blue) soldier.enemies = red;
  }
};
