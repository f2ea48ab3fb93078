using UnityEngine;

public class Car : MonoBehaviour
{
    public Lane lane;
    public Car carInFront;
    public float distance;
    public float speed = 5f;
    public float maxSpeed = 12f;
    [SerializeField] float acceleration = 4f;
    [SerializeField] float braking = 10f;
    [SerializeField] float lookAhead = 4f;
    [SerializeField] float minGap = 4f;
    [SerializeField] float safeGap = 14f;

    void Update()
    {
        float wanted = maxSpeed * Mathf.InverseLerp(minGap, safeGap, FreeRoad());
        float rate = wanted < speed ? braking : acceleration;
        speed = Mathf.MoveTowards(speed, wanted, rate * Time.deltaTime);
        distance = Mathf.Repeat(distance + speed * Time.deltaTime, lane.Length);
        Place();
    }

    public void Place()
    {
        transform.position = lane.PointAt(distance);
        transform.LookAt(lane.PointAt(distance + lookAhead));
    }

    float FreeRoad()
    {
        float gap = transform.InverseTransformPoint(carInFront.transform.position).z;
        if (lane.isRed) gap = Mathf.Min(gap, lane.Length - distance);
        return gap;
    }
}
