// Three kinds of enemy round one player: a base class, overrides, and small methods that take and return vectors.
import { GameObject, Mathf, MonoBehaviour, Random, type ReadonlyVector3, Time, Vector3, type World } from 'playerloop';

export class Player extends MonoBehaviour {
  velocity = Vector3.zero;

  Update() {
    this.velocity = new Vector3(Mathf.Cos(Time.time), 0, Mathf.Sin(Time.time)).mul(5);
    this.transform.position = this.transform.position.add(this.velocity.mul(Time.deltaTime));
  }
}

export abstract class Enemy extends MonoBehaviour {
  player!: Player;
  velocity = Vector3.zero;
  maxSpeed = 4;
  maxForce = 8;

  protected abstract DesiredVelocity(): Vector3;

  Update() {
    const force = Vector3.ClampMagnitude(this.DesiredVelocity().sub(this.velocity).mul(4), this.maxForce);
    this.velocity = this.velocity.add(force.mul(Time.deltaTime));
    this.transform.position = this.transform.position.add(this.velocity.mul(Time.deltaTime));
    if (this.velocity.sqrMagnitude > 0.01) this.transform.forward = this.velocity.normalized;
  }

  protected Seek(point: ReadonlyVector3) {
    return this.Flatten(point.sub(this.transform.position)).normalized.mul(this.maxSpeed);
  }

  protected Flatten(vector: Vector3) {
    return new Vector3(vector.x, 0, vector.z);
  }

  protected DistanceToPlayer() {
    return Vector3.Distance(this.transform.position, this.player.transform.position);
  }
}

export class Chaser extends Enemy {
  protected override DesiredVelocity() {
    const lead = Mathf.Min(this.DistanceToPlayer() / this.maxSpeed, 2);
    return this.Seek(this.player.transform.position.add(this.player.velocity.mul(lead)));
  }
}

export class Circler extends Enemy {
  radius = 20;

  protected override DesiredVelocity() {
    const inward = this.Seek(this.player.transform.position);
    const around = Vector3.Cross(Vector3.up, inward);
    return Vector3.Lerp(around, inward, (this.DistanceToPlayer() - this.radius) / this.radius);
  }
}

export class Archer extends Enemy {
  range = 30;
  charge = 0;

  override Update() {
    super.Update();
    if (this.DistanceToPlayer() < this.range) this.charge += Time.deltaTime;
  }

  protected override DesiredVelocity() {
    const urge = Mathf.Clamp(this.DistanceToPlayer() - this.range * 0.8, -1, 1);
    return this.Seek(this.player.transform.position).mul(urge);
  }
}

export default (_world: World, { count = 100_000 }) => {
  const player = new GameObject('player').AddComponent(Player);
  for (let i = 0; i < count; i++) {
    const object = new GameObject('enemy');
    object.transform.position = new Vector3(Random.Range(-60, 60), 0, Random.Range(-60, 60));
    let enemy: Enemy;
    if (i % 3 === 0) enemy = object.AddComponent(Chaser);
    else if (i % 3 === 1) enemy = object.AddComponent(Circler);
    else enemy = object.AddComponent(Archer);
    enemy.player = player;
    enemy.maxSpeed = Random.Range(3, 5);
  }
};
