using System.Collections.Generic;
using UnityEngine;

public class Lane : MonoBehaviour
{
    public List<Vector3> points = new List<Vector3>();
    public float segmentLength;
    public bool isRed;
    public float lightTimer;
    public float lightDuration = 3f;

    public float Length => segmentLength * points.Count;

    void Update()
    {
        lightTimer += Time.deltaTime;
        if (lightTimer >= lightDuration)
        {
            lightTimer = 0f;
            isRed = !isRed;
        }
    }

    public Vector3 PointAt(float distance)
    {
        float along = distance / segmentLength;
        int index = Mathf.FloorToInt(along);
        Vector3 from = points[index % points.Count];
        Vector3 to = points[(index + 1) % points.Count];
        return Vector3.Lerp(from, to, along - index);
    }
}
