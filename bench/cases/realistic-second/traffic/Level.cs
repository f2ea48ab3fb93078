using System.Collections.Generic;
using UnityEngine;

public static class Level
{
    static Lane CreateLane()
    {
        var lane = new GameObject("lane").AddComponent<Lane>();
        var centre = new Vector3(Random.Range(-100f, 100f), 0f, Random.Range(-100f, 100f));
        for (int i = 0; i < 16; i++)
        {
            lane.points.Add(centre + Quaternion.Euler(0f, i * 22.5f, 0f) * new Vector3(0f, 0f, 40f));
        }
        lane.segmentLength = Vector3.Distance(lane.points[0], lane.points[1]);
        lane.lightTimer = Random.Range(0f, lane.lightDuration);
        return lane;
    }

    public static void Create(int count)
    {
        for (int i = 0; i < count / 20f; i++)
        {
            Lane lane = CreateLane();
            var cars = new List<Car>();
            for (int j = 0; j < 19; j++)
            {
                var car = new GameObject("car").AddComponent<Car>();
                car.lane = lane;
                car.distance = j * 13f + Random.Range(0f, 5f);
                car.maxSpeed = Random.Range(8f, 14f);
                car.Place();
                cars.Add(car);
            }
            for (int j = 0; j < cars.Count; j++) cars[j].carInFront = cars[(j + 1) % cars.Count];
        }
    }
}
