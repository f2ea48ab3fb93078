using System.Collections.Generic;
using UnityEngine;

public class BulletPool : MonoBehaviour
{
    public static BulletPool Instance;
    Stack<Bullet> free = new Stack<Bullet>();

    void Awake()
    {
        Instance = this;
    }

    public Bullet Get()
    {
        Bullet bullet = free.Count > 0 ? free.Pop() : new GameObject("bullet").AddComponent<Bullet>();
        bullet.gameObject.SetActive(true);
        return bullet;
    }

    public void Release(Bullet bullet)
    {
        bullet.gameObject.SetActive(false);
        free.Push(bullet);
    }
}

public class Bullet : MonoBehaviour
{
    public Turret owner;
    public Vector2 velocity;
    public float gravity = 3f;
    public float life;

    void Update()
    {
        velocity += Vector2.down * (gravity * Time.deltaTime);
        Vector2 position = (Vector2)transform.position + velocity * Time.deltaTime;
        if (Mathf.Abs(position.x) > 50f && position.x * velocity.x > 0f) velocity.x *= -1f;
        transform.position = position;
        transform.rotation = Quaternion.Euler(0f, 0f, Mathf.Atan2(velocity.y, velocity.x) * Mathf.Rad2Deg);

        life -= Time.deltaTime;
        if (Vector2.Distance(position, owner.target) < 0.5f)
        {
            owner.hits++;
            BulletPool.Instance.Release(this);
        }
        else if (life <= 0f)
        {
            BulletPool.Instance.Release(this);
        }
    }
}

public class Turret : MonoBehaviour
{
    public Vector2 target;
    public float bulletSpeed = 8f;
    public float bulletLife = 2f;
    public float interval = 0.0195f;
    float cooldown;
    public float angle;
    public int hits;

    void Start()
    {
        // As a particle system prewarms: the screen is full from the first frame.
        for (int i = 1; i <= 100; i++) Fire(bulletLife * (i / 100f) - 0.001f);
    }

    void LateUpdate()
    {
        cooldown -= Time.deltaTime;
        while (cooldown <= 0f)
        {
            cooldown += interval;
            Fire(bulletLife);
        }
    }

    void Fire(float life)
    {
        angle = Mathf.Repeat(angle + 37f, 360f);
        var direction = new Vector2(Mathf.Cos(angle * Mathf.Deg2Rad), Mathf.Sin(angle * Mathf.Deg2Rad));
        Bullet bullet = BulletPool.Instance.Get();
        bullet.transform.position = transform.position;
        bullet.velocity = direction * bulletSpeed;
        bullet.life = life;
        bullet.owner = this;
    }
}

public static class Level
{
    public static void Create(int count)
    {
        new GameObject("pool", typeof(BulletPool));
        for (int i = 0; i < count / 100f; i++)
        {
            var turret = new GameObject("turret").AddComponent<Turret>();
            turret.transform.position = new Vector3(Random.Range(-50f, 50f), Random.Range(-50f, 50f), 0f);
            turret.target = (Vector2)turret.transform.position + new Vector2(Random.Range(-5f, 5f), -4f);
            turret.angle = Random.Range(0f, 360f);
        }
    }
}
