using System.Collections.Generic;
using UnityEngine;

// Grows caves with a cellular automaton, finds their rooms, and lets heat spread through them.
public class Caves
{
    enum Tile { Floor, Wall, Water }

    const int Width = 128;
    const int Height = 96;

    Tile[,] map = new Tile[Width, Height];
    float[,] heat = new float[Width, Height];
    float[,] nextHeat = new float[Width, Height];

    public static string Run()
    {
        var caves = new Caves();
        caves.Fill(new System.Random(5), 46);
        for (int i = 0; i < 8; i++) caves.Smooth();
        List<int> rooms = caves.FindRooms();
        for (int i = 0; i < 30; i++) caves.Diffuse(0.2f);
        rooms.Sort();
        return rooms.Count + " " + rooms[rooms.Count - 1] + " " + Mathf.RoundToInt(caves.TotalHeat() / 10f);
    }

    void Fill(System.Random random, int wallPercent)
    {
        for (int x = 0; x < Width; x++)
        {
            for (int y = 0; y < Height; y++)
            {
                bool isEdge = x == 0 || y == 0 || x == Width - 1 || y == Height - 1;
                map[x, y] = isEdge || random.Next(0, 100) < wallPercent ? Tile.Wall : Tile.Floor;
            }
        }
    }

    bool IsInside(int x, int y)
    {
        return x >= 0 && y >= 0 && x < map.GetLength(0) && y < map.GetLength(1);
    }

    int WallsAround(int centreX, int centreY)
    {
        int walls = 0;
        for (int x = centreX - 1; x <= centreX + 1; x++)
        {
            for (int y = centreY - 1; y <= centreY + 1; y++)
            {
                if (x == centreX && y == centreY) continue;
                if (!IsInside(x, y) || map[x, y] == Tile.Wall) walls++;
            }
        }
        return walls;
    }

    void Smooth()
    {
        var next = new Tile[Width, Height];
        for (int x = 0; x < Width; x++)
        {
            for (int y = 0; y < Height; y++)
            {
                int walls = WallsAround(x, y);
                next[x, y] = walls > 4 ? Tile.Wall : walls < 4 ? Tile.Floor : map[x, y];
            }
        }
        map = next;
    }

    List<int> FindRooms()
    {
        var sizes = new List<int>();
        var seen = new bool[Width, Height];
        int[] stepX = { 1, -1, 0, 0 };
        int[] stepY = { 0, 0, 1, -1 };
        for (int startX = 0; startX < Width; startX++)
        {
            for (int startY = 0; startY < Height; startY++)
            {
                if (seen[startX, startY] || map[startX, startY] == Tile.Wall) continue;
                var queue = new Queue<int>();
                queue.Enqueue(startX * Height + startY);
                seen[startX, startY] = true;
                int size = 0;
                while (queue.Count > 0)
                {
                    int cell = queue.Dequeue();
                    int x = cell / Height, y = cell % Height;
                    if (size++ % 50 == 0) heat[x, y] = 100f;
                    else if (y < Height / 8) map[x, y] = Tile.Water;
                    for (int i = 0; i < 4; i++)
                    {
                        int nextX = x + stepX[i], nextY = y + stepY[i];
                        if (!IsInside(nextX, nextY) || seen[nextX, nextY] || map[nextX, nextY] == Tile.Wall) continue;
                        seen[nextX, nextY] = true;
                        queue.Enqueue(nextX * Height + nextY);
                    }
                }
                sizes.Add(size);
            }
        }
        return sizes;
    }

    void Diffuse(float rate)
    {
        for (int x = 1; x < Width - 1; x++)
        {
            for (int y = 1; y < Height - 1; y++)
            {
                if (map[x, y] == Tile.Wall) continue;
                float around = heat[x - 1, y] + heat[x + 1, y] + heat[x, y - 1] + heat[x, y + 1];
                nextHeat[x, y] = Mathf.Clamp(heat[x, y] + rate * (around - 4f * heat[x, y]), 0f, 100f);
                if (map[x, y] == Tile.Water) nextHeat[x, y] *= 0.9f;
            }
        }
        var swap = heat;
        heat = nextHeat;
        nextHeat = swap;
    }

    float TotalHeat()
    {
        float total = 0f;
        foreach (float value in heat) total += value;
        return total;
    }
}
