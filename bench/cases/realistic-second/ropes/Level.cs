using UnityEngine;

public static class Level
{
    public static void Create(int count)
    {
        for (int i = 0; i < count / 11f; i++)
        {
            var rope = new GameObject("rope").AddComponent<Rope>();
            rope.phase = Random.Range(0f, 6f);
            var top = new Vector3(Random.Range(-20f, 20f), 10f, Random.Range(-20f, 20f));
            Vector3 slant = new Vector3(Random.Range(-1f, 1f), -1f, Random.Range(-1f, 1f)).normalized;
            for (int j = 0; j < 10; j++)
            {
                var knot = new GameObject("knot").AddComponent<Knot>();
                knot.transform.position = top + slant * (j * rope.linkLength);
                knot.rope = rope;
                knot.pinned = j == 0;
                rope.knots.Add(knot);
            }
        }
    }
}
