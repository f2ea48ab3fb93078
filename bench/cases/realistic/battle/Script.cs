using System.Collections;
using System.Collections.Generic;
using UnityEngine;

public class Health : MonoBehaviour
{
    public float max = 100f;
    public float current = 100f;
    public int deaths;
    Vector3 spawnPoint;

    public bool IsDead => current <= 0f;

    void Start()
    {
        spawnPoint = transform.position;
    }

    public void TakeDamage(float amount)
    {
        if (IsDead) return;
        current -= amount;
        if (IsDead) StartCoroutine(Respawn());
    }

    IEnumerator Respawn()
    {
        deaths++;
        yield return new WaitForSeconds(0.5f);
        transform.position = spawnPoint;
        current = max;
    }
}

public class Projectile : MonoBehaviour
{
    public Transform target;
    public float speed = 30f;
    public float damage = 25f;

    void Update()
    {
        Vector3 aim = target.position + Vector3.up;
        transform.position = Vector3.MoveTowards(transform.position, aim, speed * Time.deltaTime);
        if (Vector3.Distance(transform.position, aim) < 0.2f)
        {
            target.GetComponent<Health>()?.TakeDamage(damage);
            Destroy(gameObject);
        }
    }
}

public class Soldier : MonoBehaviour
{
    public GameObject projectilePrefab;
    public List<Soldier> enemies = new List<Soldier>();
    Soldier target;
    Health health;
    public float speed = 2f;
    public float range = 6f;
    public float reloadTime = 1f;
    public int shots;

    void Awake()
    {
        health = GetComponent<Health>();
    }

    void Start()
    {
        target = NearestEnemy();
        StartCoroutine(Fight());
    }

    void Update()
    {
        if (health.IsDead || target == null) return;
        Vector3 offset = target.transform.position - transform.position;
        transform.rotation = Quaternion.LookRotation(offset);
        if (offset.magnitude > range * 0.5f)
        {
            transform.position += offset.normalized * (speed * Time.deltaTime);
        }
    }

    IEnumerator Fight()
    {
        yield return new WaitForSeconds(Random.Range(0f, reloadTime));
        while (true)
        {
            target = NearestEnemy();
            if (!health.IsDead && target != null && DistanceTo(target) < range)
            {
                Shoot(target);
            }
            yield return new WaitForSeconds(reloadTime);
        }
    }

    Soldier NearestEnemy()
    {
        Soldier nearest = null;
        float nearestDistance = Mathf.Infinity;
        foreach (Soldier enemy in enemies)
        {
            if (enemy.health.IsDead) continue;
            float distance = DistanceTo(enemy);
            if (distance < nearestDistance)
            {
                nearest = enemy;
                nearestDistance = distance;
            }
        }
        return nearest;
    }

    float DistanceTo(Soldier other)
    {
        return Vector3.Distance(transform.position, other.transform.position);
    }

    void Shoot(Soldier enemy)
    {
        Vector3 muzzle = transform.position + transform.forward * 0.5f + Vector3.up;
        GameObject shot = Instantiate(projectilePrefab, muzzle, transform.rotation);
        shot.GetComponent<Projectile>().target = enemy.transform;
        shots++;
    }
}

public static class Level
{
    public static GameObject projectilePrefab;

    static List<Soldier> CreateSquad(Vector3 centre)
    {
        var squad = new List<Soldier>();
        for (int i = 0; i < 5; i++)
        {
            var body = new GameObject("soldier");
            body.transform.position = centre + new Vector3(Random.Range(-2f, 2f), 0f, Random.Range(-4f, 4f));
            body.AddComponent<Health>().current = Random.Range(1f, 100f);
            var soldier = body.AddComponent<Soldier>();
            soldier.projectilePrefab = projectilePrefab;
            squad.Add(soldier);
        }
        return squad;
    }

    public static void Create(int count)
    {
        for (int i = 0; i < count / 10f; i++)
        {
            var field = new Vector3(Random.Range(-100f, 100f), 0f, Random.Range(-100f, 100f));
            List<Soldier> red = CreateSquad(field + Vector3.left * 3f);
            List<Soldier> blue = CreateSquad(field + Vector3.right * 3f);
            foreach (Soldier soldier in red) soldier.enemies = blue;
            foreach (Soldier soldier in blue) soldier.enemies = red;
        }
    }
}
