using UnityEngine;

public static class Level
{
    public static GameObject missilePrefab;

    public static void Create(int count)
    {
        for (int i = 0; i < count / 10f; i++)
        {
            var site = new Vector3(Random.Range(-100f, 100f), 0f, Random.Range(-100f, 100f));
            var airship = new GameObject("airship").AddComponent<Airship>();
            airship.transform.position = site + new Vector3(0f, 15f, 40f);
            airship.velocity = new Vector3(Random.Range(-4f, 4f), 0f, Random.Range(-2f, 2f));
            airship.turnTimer = Random.Range(0f, 4f);
            var launcher = new GameObject("launcher").AddComponent<Launcher>();
            launcher.transform.position = site;
            launcher.missilePrefab = missilePrefab;
            launcher.target = airship;
            launcher.cooldown = Random.Range(0f, launcher.interval);
            // The level starts with missiles in the air.
            for (int j = 0; j < 8; j++) launcher.Launch(Vector3.Lerp(site, airship.transform.position, j / 10f));
        }
    }
}
