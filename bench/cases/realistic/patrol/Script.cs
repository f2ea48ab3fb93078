using System.Collections;
using System.Collections.Generic;
using UnityEngine;

public class Guard : MonoBehaviour
{
    public List<Vector3> waypoints = new List<Vector3>();
    public float speed = 3f;
    public float pause = 0.25f;
    public int visited;

    IEnumerator Start()
    {
        while (true)
        {
            yield return WalkTo(waypoints[visited % waypoints.Count]);
            visited++;
            yield return new WaitForSeconds(pause);
        }
    }

    IEnumerator WalkTo(Vector3 point)
    {
        transform.LookAt(point);
        while (Vector3.Distance(transform.position, point) > 0.01f)
        {
            transform.position = Vector3.MoveTowards(transform.position, point, speed * Time.deltaTime);
            yield return null;
        }
    }
}

public class Drone : MonoBehaviour
{
    public Transform target;
    public Vector3 offset = new Vector3(0f, 2f, -1.5f);
    public float smoothTime = 0.3f;
    Vector3 velocity;

    void LateUpdate()
    {
        Vector3 goal = target.TransformPoint(offset);
        transform.position = Vector3.SmoothDamp(transform.position, goal, ref velocity, smoothTime);
    }
}

public static class Level
{
    public static void Create(int count)
    {
        for (int i = 0; i < count / 2f; i++)
        {
            var post = new Vector3(Random.Range(-100f, 100f), 0f, Random.Range(-100f, 100f));
            var guard = new GameObject("guard").AddComponent<Guard>();
            guard.transform.position = post;
            for (int w = 0; w < 4; w++) guard.waypoints.Add(post + new Vector3(Random.Range(-5f, 5f), 0f, Random.Range(-5f, 5f)));

            var drone = new GameObject("drone").AddComponent<Drone>();
            drone.transform.position = post;
            drone.target = guard.transform;
        }
    }
}
