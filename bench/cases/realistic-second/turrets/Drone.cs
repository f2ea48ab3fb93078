using UnityEngine;

public class Drone : MonoBehaviour
{
    public Vector3 centre;
    public float degreesPerSecond = 30f;
    public int hits;

    void Update()
    {
        transform.RotateAround(centre, Vector3.up, degreesPerSecond * Time.deltaTime);
    }
}
