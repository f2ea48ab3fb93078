using System.Collections.Generic;
using UnityEngine;

public enum State { Resting, Wandering, Fleeing }

public class Shark : MonoBehaviour
{
    public float speed = 4f;
    public float turnRate = 40f;

    void Update()
    {
        transform.Rotate(0f, turnRate * Time.deltaTime, 0f);
        transform.Translate(Vector3.forward * (speed * Time.deltaTime));
    }
}

public class Fish : MonoBehaviour
{
    public Transform shark;
    public float speed = 2f;
    public float turnSpeed = 4f;
    public float fearRadius = 4f;
    public State state = State.Wandering;
    Vector3 home;
    Vector3 destination;
    float patience;

    void Start()
    {
        home = transform.position;
        PickDestination();
        patience = Random.Range(0f, 4f);
    }

    void Update()
    {
        patience -= Time.deltaTime;
        if (patience <= 0f) PickDestination();

        Vector3 away = transform.position - shark.position;
        if (away.magnitude < fearRadius) state = State.Fleeing;

        switch (state)
        {
            case State.Wandering:
                Swim(destination - transform.position, speed);
                if (Vector3.Distance(transform.position, destination) < 1f) state = State.Resting;
                break;
            case State.Fleeing:
                Swim(away, speed * 2f);
                if (away.magnitude > fearRadius * 1.5f) state = State.Wandering;
                break;
        }
    }

    void PickDestination()
    {
        destination = home + Random.insideUnitSphere * 10f;
        patience = Random.Range(2f, 6f);
        if (state == State.Resting) state = State.Wandering;
    }

    void Swim(Vector3 direction, float speed)
    {
        Quaternion look = Quaternion.LookRotation(direction.normalized);
        transform.rotation = Quaternion.Slerp(transform.rotation, look, turnSpeed * Time.deltaTime);
        transform.Translate(Vector3.forward * (speed * Time.deltaTime));
    }
}

public static class Level
{
    public static void Create(int count)
    {
        var sharks = new List<Transform>();
        for (int i = 0; i < count / 100f; i++)
        {
            var shark = new GameObject("shark").AddComponent<Shark>();
            shark.transform.position = Random.insideUnitSphere * 100f;
            sharks.Add(shark.transform);
        }
        for (int i = sharks.Count; i < count; i++)
        {
            var fish = new GameObject("fish").AddComponent<Fish>();
            fish.shark = sharks[i % sharks.Count];
            fish.transform.position = fish.shark.position + Random.insideUnitSphere * 10f;
        }
    }
}
