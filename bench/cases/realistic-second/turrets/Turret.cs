using System.Collections;
using UnityEngine;

public class Turret : MonoBehaviour
{
    public Transform head;
    public Drone[] drones;
    [SerializeField] float turnSpeed = 180f;
    [SerializeField] float aimTolerance = 3f;
    [SerializeField] int burstSize = 3;
    [SerializeField] float shotInterval = 0.125f;
    public float reloadTime = 0.5f;
    int targetIndex;

    Drone Target => drones[targetIndex];

    void Start()
    {
        StartCoroutine(FireBursts());
    }

    void Update()
    {
        Quaternion wanted = Quaternion.LookRotation(ToTarget());
        head.rotation = Quaternion.RotateTowards(head.rotation, wanted, turnSpeed * Time.deltaTime);
    }

    Vector3 ToTarget()
    {
        return Target.transform.position - head.position;
    }

    bool IsAimed()
    {
        return Vector3.Angle(head.forward, ToTarget()) < aimTolerance;
    }

    IEnumerator FireBursts()
    {
        while (true)
        {
            yield return new WaitForSeconds(reloadTime);
            yield return new WaitUntil(() => IsAimed());
            for (int i = 0; i < burstSize; i++)
            {
                if (IsAimed()) Target.hits++;
                yield return new WaitForSeconds(shotInterval);
            }
            targetIndex = (targetIndex + 1) % drones.Length;
        }
    }
}
