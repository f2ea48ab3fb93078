// One manager that loops over a list of sparks, which bounce inside Bounds, shrink and fade from colour to colour.
import { Bounds, Color, GameObject, Mathf, MonoBehaviour, Random, Time, Vector3, type World } from 'playerloop';

export class Spark extends MonoBehaviour {
  velocity = Vector3.zero;
  color = Color.white;
  age = 0;
  lifetime = 1;
}

export class Fountain extends MonoBehaviour {
  sparks: Spark[] = [];
  room = new Bounds(Vector3.zero, new Vector3(8, 6, 8));
  gravity = new Vector3(0, -9.81, 0);
  hot = Color.yellow;
  cold = new Color(0.5, 0, 0, 0);
  drag = 0.2;
  bounciness = 0.6;

  Update() {
    for (const spark of this.sparks) {
      spark.age += Time.deltaTime;
      if (spark.age >= spark.lifetime) this.Launch(spark);
      this.Move(spark);

      const t = spark.age / spark.lifetime;
      spark.color = Color.Lerp(this.hot, this.cold, t);
      spark.transform.localScale = Vector3.one.mul(Mathf.Lerp(1, 0.2, t));
    }
  }

  Launch(spark: Spark) {
    spark.transform.position = this.transform.position;
    spark.velocity = Random.onUnitSphere.mul(5).add(Vector3.up.mul(3));
    spark.lifetime = Random.Range(1, 3);
    spark.age = 0;
  }

  Move(spark: Spark) {
    spark.velocity = spark.velocity.add(this.gravity.mul(Time.deltaTime));
    spark.velocity = spark.velocity.mul(1 - this.drag * Time.deltaTime);
    let next = spark.transform.position.add(spark.velocity.mul(Time.deltaTime));
    if (!this.room.Contains(next)) {
      const inside = this.room.ClosestPoint(next);
      spark.velocity = Vector3.Reflect(spark.velocity, inside.sub(next).normalized).mul(this.bounciness);
      next = inside;
    }
    spark.transform.position = next;
  }
}

export default (_world: World, { count = 100_000 }) => {
  const fountain = new GameObject('fountain').AddComponent(Fountain);
  for (let i = 0; i < count; i++) {
    const spark = new GameObject('spark').AddComponent(Spark);
    fountain.Launch(spark);
    spark.age = Random.Range(0, spark.lifetime);
    spark.transform.position = Random.insideUnitSphere.mul(3);
    fountain.sparks.push(spark);
  }
};
