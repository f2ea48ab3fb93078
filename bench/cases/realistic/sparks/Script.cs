using System.Collections.Generic;
using UnityEngine;

public class Spark : MonoBehaviour
{
    public Vector3 velocity;
    public Color color = Color.white;
    public float age;
    public float lifetime = 1f;
}

public class Fountain : MonoBehaviour
{
    public List<Spark> sparks = new List<Spark>();
    public Bounds room = new Bounds(Vector3.zero, new Vector3(8f, 6f, 8f));
    public Vector3 gravity = new Vector3(0f, -9.81f, 0f);
    public Color hot = Color.yellow;
    public Color cold = new Color(0.5f, 0f, 0f, 0f);
    public float drag = 0.2f;
    public float bounciness = 0.6f;

    void Update()
    {
        foreach (Spark spark in sparks)
        {
            spark.age += Time.deltaTime;
            if (spark.age >= spark.lifetime) Launch(spark);
            Move(spark);

            float t = spark.age / spark.lifetime;
            spark.color = Color.Lerp(hot, cold, t);
            spark.transform.localScale = Vector3.one * Mathf.Lerp(1f, 0.2f, t);
        }
    }

    public void Launch(Spark spark)
    {
        spark.transform.position = transform.position;
        spark.velocity = Random.onUnitSphere * 5f + Vector3.up * 3f;
        spark.lifetime = Random.Range(1f, 3f);
        spark.age = 0f;
    }

    void Move(Spark spark)
    {
        spark.velocity += gravity * Time.deltaTime;
        spark.velocity *= 1f - drag * Time.deltaTime;
        Vector3 next = spark.transform.position + spark.velocity * Time.deltaTime;
        if (!room.Contains(next))
        {
            Vector3 inside = room.ClosestPoint(next);
            spark.velocity = Vector3.Reflect(spark.velocity, (inside - next).normalized) * bounciness;
            next = inside;
        }
        spark.transform.position = next;
    }
}

public static class Level
{
    public static void Create(int count)
    {
        var fountain = new GameObject("fountain").AddComponent<Fountain>();
        for (int i = 0; i < count; i++)
        {
            var spark = new GameObject("spark").AddComponent<Spark>();
            fountain.Launch(spark);
            spark.age = Random.Range(0f, spark.lifetime);
            spark.transform.position = Random.insideUnitSphere * 3f;
            fountain.sparks.Add(spark);
        }
    }
}
