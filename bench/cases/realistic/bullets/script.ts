// Turrets that spray 2D bullets from a pool. A bullet falls, bounces, turns, and goes back when it hits or expires.
import { GameObject, Mathf, MonoBehaviour, Quaternion, Random, Time, Vector2, Vector3, type World } from 'playerloop';

export class BulletPool extends MonoBehaviour {
  static Instance: BulletPool;
  free: Bullet[] = [];

  Awake() {
    BulletPool.Instance = this;
  }

  Get() {
    const bullet = this.free.pop() ?? new GameObject('bullet').AddComponent(Bullet);
    bullet.gameObject.SetActive(true);
    return bullet;
  }

  Release(bullet: Bullet) {
    bullet.gameObject.SetActive(false);
    this.free.push(bullet);
  }
}

export class Bullet extends MonoBehaviour {
  owner!: Turret;
  velocity = Vector2.zero;
  gravity = 3;
  life = 0;

  Update() {
    this.velocity = this.velocity.add(Vector2.down.mul(this.gravity * Time.deltaTime));
    const position = Vector2.from(this.transform.position).add(this.velocity.mul(Time.deltaTime));
    if (Mathf.Abs(position.x) > 50 && position.x * this.velocity.x > 0) this.velocity.x *= -1;
    this.transform.position = position;
    this.transform.rotation = Quaternion.Euler(0, 0, Mathf.Atan2(this.velocity.y, this.velocity.x) * Mathf.Rad2Deg);

    this.life -= Time.deltaTime;
    if (Vector2.Distance(position, this.owner.target) < 0.5) {
      this.owner.hits++;
      BulletPool.Instance.Release(this);
    } else if (this.life <= 0) {
      BulletPool.Instance.Release(this);
    }
  }
}

export class Turret extends MonoBehaviour {
  target = Vector2.zero;
  bulletSpeed = 8;
  bulletLife = 2;
  interval = 0.0195;
  cooldown = 0;
  angle = 0;
  hits = 0;

  Start() {
    // As a particle system prewarms: the screen is full from the first frame.
    for (let i = 1; i <= 100; i++) this.Fire(this.bulletLife * (i / 100) - 0.001);
  }

  LateUpdate() {
    this.cooldown -= Time.deltaTime;
    while (this.cooldown <= 0) {
      this.cooldown += this.interval;
      this.Fire(this.bulletLife);
    }
  }

  Fire(life: number) {
    this.angle = Mathf.Repeat(this.angle + 37, 360);
    const direction = new Vector2(Mathf.Cos(this.angle * Mathf.Deg2Rad), Mathf.Sin(this.angle * Mathf.Deg2Rad));
    const bullet = BulletPool.Instance.Get();
    bullet.transform.position = this.transform.position;
    bullet.velocity = direction.mul(this.bulletSpeed);
    bullet.life = life;
    bullet.owner = this;
  }
}

export default (_world: World, { count = 100_000 }) => {
  new GameObject('pool', BulletPool);
  for (let i = 0; i < count / 100; i++) {
    const turret = new GameObject('turret').AddComponent(Turret);
    turret.transform.position = new Vector3(Random.Range(-50, 50), Random.Range(-50, 50), 0);
    turret.target = Vector2.from(turret.transform.position).add(new Vector2(Random.Range(-5, 5), -4));
    turret.angle = Random.Range(0, 360);
  }
};
