using System;
using UnityEngine;

// A few heavy bodies pull on each other, and on the sparks that they shed.
public class Particles
{
    public struct Body
    {
        public Vector3 position;
        public Vector3 velocity;
        public float mass;
    }

    struct Spark
    {
        public Vector3 position;
        public Vector3 velocity;
        public float life;
        public int bounces;

        public bool IsAlive => life > 0f;
    }

    const float Gravity = 0.4f;
    const float Softening = 2f;
    const float Floor = -12f;

    readonly System.Random random = new System.Random(11);
    readonly Body[] bodies = new Body[120];
    readonly Spark[] sparks = new Spark[3000];
    int nextSpark;

    public static string Run()
    {
        var system = new Particles();
        system.Scatter();
        for (int frame = 0; frame < 40; frame++)
        {
            system.Attract(0.02f);
            system.Emit(100);
            system.MoveSparks(0.02f);
        }
        return system.Summary();
    }

    float Range(float min, float max)
    {
        return min + (float)random.NextDouble() * (max - min);
    }

    Vector3 RandomVector(float size)
    {
        return new Vector3(Range(-size, size), Range(-size, size), Range(-size, size));
    }

    void Scatter()
    {
        for (int i = 0; i < bodies.Length; i++)
        {
            bodies[i] = new Body { position = RandomVector(10f), velocity = RandomVector(1f), mass = Range(1f, 5f) };
        }
    }

    void Attract(float deltaTime)
    {
        for (int i = 0; i < bodies.Length; i++)
        {
            Vector3 acceleration = Vector3.zero;
            for (int j = 0; j < bodies.Length; j++)
            {
                if (i == j) continue;
                Body other = bodies[j];
                Vector3 offset = other.position - bodies[i].position;
                float distance = Mathf.Sqrt(offset.sqrMagnitude + Softening);
                acceleration += offset * (Gravity * other.mass / (distance * distance * distance));
            }
            bodies[i].velocity += acceleration * deltaTime;
        }
        for (int i = 0; i < bodies.Length; i++)
        {
            bodies[i].position += bodies[i].velocity * deltaTime;
        }
    }

    void Emit(int count)
    {
        for (int i = 0; i < count; i++)
        {
            Body source = bodies[random.Next(bodies.Length)];
            Spark spark = new Spark();
            spark.position = source.position;
            spark.velocity = source.velocity + RandomVector(1f).normalized * 8f;
            spark.life = Range(0.3f, 1f);
            sparks[nextSpark] = spark;
            nextSpark = (nextSpark + 1) % sparks.Length;
        }
    }

    void MoveSparks(float deltaTime)
    {
        for (int i = 0; i < sparks.Length; i++)
        {
            Spark spark = sparks[i];
            if (!spark.IsAlive) continue;
            spark.life -= deltaTime;
            spark.velocity += Vector3.down * 9.81f * deltaTime;
            spark.velocity = Vector3.Lerp(spark.velocity, Vector3.zero, 0.5f * deltaTime);
            spark.position += spark.velocity * deltaTime;
            if (spark.position.y < Floor)
            {
                spark.position.y = Floor;
                spark.velocity.y = Mathf.Abs(spark.velocity.y) * 0.6f;
                spark.bounces++;
            }
            sparks[i] = spark;
        }
    }

    string Summary()
    {
        double energy = 0;
        foreach (Body body in bodies) energy += 0.5f * body.mass * body.velocity.sqrMagnitude;
        int alive = 0, bounces = 0;
        foreach (Spark spark in sparks)
        {
            if (spark.IsAlive) alive++;
            bounces += spark.bounces;
        }
        return $"{Math.Round(energy)} {alive} {bounces}";
    }
}
