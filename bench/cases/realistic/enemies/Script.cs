using UnityEngine;

public class Player : MonoBehaviour
{
    public Vector3 velocity;

    void Update()
    {
        velocity = new Vector3(Mathf.Cos(Time.time), 0f, Mathf.Sin(Time.time)) * 5f;
        transform.position += velocity * Time.deltaTime;
    }
}

public abstract class Enemy : MonoBehaviour
{
    public Player player;
    protected Vector3 velocity;
    public float maxSpeed = 4f;
    public float maxForce = 8f;

    protected abstract Vector3 DesiredVelocity();

    protected virtual void Update()
    {
        Vector3 force = Vector3.ClampMagnitude((DesiredVelocity() - velocity) * 4f, maxForce);
        velocity += force * Time.deltaTime;
        transform.position += velocity * Time.deltaTime;
        if (velocity.sqrMagnitude > 0.01f) transform.forward = velocity.normalized;
    }

    protected Vector3 Seek(Vector3 point)
    {
        return Flatten(point - transform.position).normalized * maxSpeed;
    }

    protected Vector3 Flatten(Vector3 vector)
    {
        return new Vector3(vector.x, 0f, vector.z);
    }

    protected float DistanceToPlayer()
    {
        return Vector3.Distance(transform.position, player.transform.position);
    }
}

public class Chaser : Enemy
{
    protected override Vector3 DesiredVelocity()
    {
        float lead = Mathf.Min(DistanceToPlayer() / maxSpeed, 2f);
        return Seek(player.transform.position + player.velocity * lead);
    }
}

public class Circler : Enemy
{
    public float radius = 20f;

    protected override Vector3 DesiredVelocity()
    {
        Vector3 inward = Seek(player.transform.position);
        Vector3 around = Vector3.Cross(Vector3.up, inward);
        return Vector3.Lerp(around, inward, (DistanceToPlayer() - radius) / radius);
    }
}

public class Archer : Enemy
{
    public float range = 30f;
    public float charge;

    protected override void Update()
    {
        base.Update();
        if (DistanceToPlayer() < range) charge += Time.deltaTime;
    }

    protected override Vector3 DesiredVelocity()
    {
        float urge = Mathf.Clamp(DistanceToPlayer() - range * 0.8f, -1f, 1f);
        return Seek(player.transform.position) * urge;
    }
}

public static class Level
{
    public static void Create(int count)
    {
        var player = new GameObject("player").AddComponent<Player>();
        for (int i = 0; i < count; i++)
        {
            var body = new GameObject("enemy");
            body.transform.position = new Vector3(Random.Range(-60f, 60f), 0f, Random.Range(-60f, 60f));
            Enemy enemy;
            if (i % 3 == 0) enemy = body.AddComponent<Chaser>();
            else if (i % 3 == 1) enemy = body.AddComponent<Circler>();
            else enemy = body.AddComponent<Archer>();
            enemy.player = player;
            enemy.maxSpeed = Random.Range(3f, 5f);
        }
    }
}
