using System.Collections.Generic;
using UnityEngine;

// A* between random cells of a map with walls and mud.
public class Paths
{
    class Node
    {
        public Vector2Int Cell { get; }
        public Node Parent { get; set; }
        public int Cost { get; set; }
        public int Estimate { get; set; }
        public int Total => Cost + Estimate;

        public Node(Vector2Int cell)
        {
            Cell = cell;
        }
    }

    const int Size = 48;

    static readonly Vector2Int[] Directions = { Vector2Int.up, Vector2Int.right, Vector2Int.down, Vector2Int.left };

    readonly System.Random random = new System.Random(3);
    readonly HashSet<Vector2Int> walls = new HashSet<Vector2Int>();
    readonly Dictionary<Vector2Int, int> mud = new Dictionary<Vector2Int, int>();
    readonly Dictionary<(int, int), int> traffic = new Dictionary<(int, int), int>();

    public static string Run()
    {
        var map = new Paths();
        map.Build();
        int found = 0, steps = 0;
        for (int i = 0; i < 40; i++)
        {
            List<Vector2Int> path = map.FindPath(map.FreeCell(), map.FreeCell());
            if (path == null) continue;
            found++;
            steps += path.Count;
            map.Wear(path);
        }
        int busiest = 0;
        foreach (KeyValuePair<(int, int), int> district in map.traffic) busiest = Mathf.Max(busiest, district.Value);
        return $"{found} {steps} {busiest}";
    }

    Vector2Int RandomCell()
    {
        return new Vector2Int(random.Next(Size), random.Next(Size));
    }

    Vector2Int FreeCell()
    {
        Vector2Int cell;
        do cell = RandomCell();
        while (walls.Contains(cell));
        return cell;
    }

    void Build()
    {
        for (int i = 0; i < Size * Size / 4; i++) walls.Add(RandomCell());
        for (int i = 0; i < Size * Size / 3; i++) mud[RandomCell()] = random.Next(2, 6);
    }

    void Wear(List<Vector2Int> path)
    {
        foreach (Vector2Int cell in path)
        {
            var district = (cell.x / 8, cell.y / 8);
            traffic.TryGetValue(district, out int count);
            traffic[district] = count + 1;
        }
    }

    static int Distance(Vector2Int a, Vector2Int b)
    {
        return Mathf.Abs(a.x - b.x) + Mathf.Abs(a.y - b.y);
    }

    IEnumerable<Vector2Int> Neighbours(Vector2Int cell)
    {
        foreach (Vector2Int direction in Directions)
        {
            Vector2Int next = cell + direction;
            if (next.x < 0 || next.y < 0 || next.x >= Size || next.y >= Size) continue;
            if (!walls.Contains(next)) yield return next;
        }
    }

    List<Vector2Int> FindPath(Vector2Int start, Vector2Int goal)
    {
        var first = new Node(start) { Estimate = Distance(start, goal) };
        var nodes = new Dictionary<Vector2Int, Node> { [start] = first };
        var open = new List<Node> { first };
        var closed = new HashSet<Vector2Int>();
        while (open.Count > 0)
        {
            Node current = open[0];
            for (int i = 1; i < open.Count; i++)
            {
                if (open[i].Total < current.Total || (open[i].Total == current.Total && open[i].Estimate < current.Estimate))
                    current = open[i];
            }
            if (current.Cell == goal) return Retrace(current);
            open.Remove(current);
            closed.Add(current.Cell);

            foreach (Vector2Int cell in Neighbours(current.Cell))
            {
                if (closed.Contains(cell)) continue;
                int cost = current.Cost + (mud.ContainsKey(cell) ? mud[cell] : 1);
                if (!nodes.TryGetValue(cell, out Node node))
                {
                    node = new Node(cell) { Cost = int.MaxValue, Estimate = Distance(cell, goal) };
                    nodes.Add(cell, node);
                }
                if (cost >= node.Cost) continue;
                node.Cost = cost;
                node.Parent = current;
                if (!open.Contains(node)) open.Add(node);
            }
        }
        return null;
    }

    static List<Vector2Int> Retrace(Node end)
    {
        var path = new List<Vector2Int>();
        for (Node node = end; node != null; node = node.Parent) path.Add(node.Cell);
        path.Reverse();
        return path;
    }
}
