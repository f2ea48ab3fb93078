using UnityEngine;

public class Launcher : MonoBehaviour
{
    public GameObject missilePrefab;
    public Airship target;
    public float interval = 0.25f;
    public float cooldown;

    void Update()
    {
        cooldown -= Time.deltaTime;
        if (cooldown <= 0f)
        {
            cooldown += interval;
            Launch(transform.position);
        }
    }

    public void Launch(Vector3 from)
    {
        GameObject missile = Instantiate(missilePrefab, from, Quaternion.Euler(-45f, Random.Range(-60f, 60f), 0f));
        missile.GetComponent<Missile>().target = target;
    }
}
