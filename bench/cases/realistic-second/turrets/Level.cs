using UnityEngine;

public static class Level
{
    static Drone CreateDrone(Vector3 centre)
    {
        var drone = new GameObject("drone").AddComponent<Drone>();
        drone.centre = centre;
        drone.transform.position = centre + new Vector3(Random.Range(-15f, 15f), Random.Range(4f, 8f), Random.Range(-15f, 15f));
        drone.degreesPerSecond = Random.Range(20f, 60f);
        return drone;
    }

    public static void Create(int count)
    {
        for (int i = 0; i < count / 4f; i++)
        {
            var site = new Vector3(Random.Range(-100f, 100f), 0f, Random.Range(-100f, 100f));
            Drone[] drones = { CreateDrone(site), CreateDrone(site) };
            var turret = new GameObject("turret").AddComponent<Turret>();
            turret.drones = drones;
            turret.transform.position = site;
            turret.transform.rotation = Quaternion.Euler(0f, Random.Range(0f, 360f), 0f);
            turret.reloadTime = Random.Range(0.2f, 0.8f);
            turret.head = new GameObject("head").transform;
            turret.head.SetParent(turret.transform, false);
            turret.head.localPosition = new Vector3(0f, 1.5f, 0f);
        }
    }
}
