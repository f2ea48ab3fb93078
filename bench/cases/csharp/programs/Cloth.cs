using System;
using System.Collections.Generic;

// Verlet cloth that falls over a ball, with a vector type of its own.
public class Cloth
{
    public struct Vec
    {
        public float x, y, z;

        public Vec(float x, float y, float z)
        {
            this.x = x;
            this.y = y;
            this.z = z;
        }

        public float Length => (float)Math.Sqrt(Dot(this, this));
        public Vec Normalized => this / Length;

        public static float Dot(Vec a, Vec b) => a.x * b.x + a.y * b.y + a.z * b.z;
        public static Vec operator +(Vec a, Vec b) => new Vec(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vec operator -(Vec a, Vec b) => new Vec(a.x - b.x, a.y - b.y, a.z - b.z);
        public static Vec operator *(Vec a, float scale) => new Vec(a.x * scale, a.y * scale, a.z * scale);
        public static Vec operator /(Vec a, float scale) => a * (1f / scale);
    }

    struct Point
    {
        public Vec position;
        public Vec previous;
        public bool pinned;
    }

    struct Link
    {
        public readonly int a, b;
        public readonly float length;

        public Link(int a, int b, float length)
        {
            this.a = a;
            this.b = b;
            this.length = length;
        }
    }

    const int Side = 24;
    const float Spacing = 0.1f;
    const float BallRadius = 0.6f;
    const float Ground = -1f;

    static readonly Vec Gravity = new Vec(0f, -9.81f, 0f);
    static readonly Vec Ball = new Vec(1.1f, -0.8f, 1.2f);

    readonly Point[] points = new Point[Side * Side];
    readonly List<Link> links = new List<Link>();

    public static string Run()
    {
        var cloth = new Cloth();
        cloth.Weave();
        for (int frame = 0; frame < 30; frame++)
        {
            cloth.Integrate(0.02f);
            for (int pass = 0; pass < 5; pass++) cloth.Relax();
            cloth.Collide();
        }
        Vec sum = new Vec();
        foreach (Point point in cloth.points) sum += point.position;
        return $"{Math.Round(sum.x)} {Math.Round(sum.y)} {Math.Round(sum.z)}";
    }

    void Weave()
    {
        for (int row = 0; row < Side; row++)
        {
            for (int column = 0; column < Side; column++)
            {
                int index = row * Side + column;
                var position = new Vec(column * Spacing, 0f, row * Spacing);
                points[index] = new Point { position = position, previous = position, pinned = row == 0 && column % 4 == 0 };
                if (column > 0) links.Add(new Link(index - 1, index, Spacing));
                if (row > 0) links.Add(new Link(index - Side, index, Spacing));
            }
        }
    }

    void Integrate(float deltaTime)
    {
        for (int i = 0; i < points.Length; i++)
        {
            Point point = points[i];
            if (point.pinned) continue;
            Vec velocity = (point.position - point.previous) * 0.99f;
            point.previous = point.position;
            point.position += velocity + Gravity * (deltaTime * deltaTime);
            points[i] = point;
        }
    }

    void Relax()
    {
        foreach (Link link in links)
        {
            Vec offset = points[link.b].position - points[link.a].position;
            float length = offset.Length;
            Vec correction = offset * ((length - link.length) / length * 0.5f);
            if (!points[link.a].pinned) points[link.a].position += correction;
            if (!points[link.b].pinned) points[link.b].position -= correction;
        }
    }

    void Collide()
    {
        for (int i = 0; i < points.Length; i++) KeepOutside(ref points[i]);
    }

    static void KeepOutside(ref Point point)
    {
        Vec fromBall = point.position - Ball;
        if (fromBall.Length < BallRadius) point.position = Ball + fromBall.Normalized * BallRadius;
        if (point.position.y < Ground) point.position.y = Ground;
    }
}
