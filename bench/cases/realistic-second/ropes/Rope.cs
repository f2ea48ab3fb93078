using System.Collections.Generic;
using UnityEngine;

public class Rope : MonoBehaviour
{
    public List<Knot> knots = new List<Knot>();
    public float linkLength = 0.5f;
    public int iterations = 3;
    public Vector3 gravity = new Vector3(0f, -9.81f, 0f);
    public Vector3 wind;
    public float phase;

    void Update()
    {
        wind = new Vector3(Mathf.Sin(Time.time * 2f + phase) * 4f, 0f, 1f);
    }

    void LateUpdate()
    {
        for (int pass = 0; pass < iterations; pass++)
        {
            for (int i = 0; i < knots.Count - 1; i++) Tighten(knots[i], knots[i + 1]);
        }
    }

    void Tighten(Knot a, Knot b)
    {
        Vector3 delta = b.transform.position - a.transform.position;
        Vector3 correction = delta.normalized * (delta.magnitude - linkLength);
        if (a.pinned)
        {
            b.transform.position -= correction;
        }
        else
        {
            a.transform.position += correction * 0.5f;
            b.transform.position -= correction * 0.5f;
        }
    }
}
