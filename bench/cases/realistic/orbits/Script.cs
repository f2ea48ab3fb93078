using UnityEngine;

public class Spinner : MonoBehaviour
{
    public float degreesPerSecond;

    void Update()
    {
        transform.Rotate(Vector3.up, degreesPerSecond * Time.deltaTime);
    }
}

public class Moon : MonoBehaviour
{
    public Transform sun;
    Vector3 lastPosition;
    public Vector3 velocity;
    public float travelled;
    public float daylight;

    void Start()
    {
        lastPosition = transform.position;
    }

    void LateUpdate()
    {
        Vector3 position = transform.position;
        velocity = (position - lastPosition) / Time.deltaTime;
        travelled += Vector3.Distance(position, lastPosition);
        lastPosition = position;

        Vector3 toSun = (sun.position - position).normalized;
        daylight += Mathf.Max(0f, Vector3.Dot(transform.forward, toSun)) * Time.deltaTime;
    }
}

public static class Level
{
    static GameObject CreateBody(string name, Transform parent, Vector3 position)
    {
        var body = new GameObject(name);
        body.transform.SetParent(parent, false);
        body.transform.localPosition = position;
        body.transform.localRotation = Quaternion.Euler(Random.Range(-30f, 30f), 0f, 0f);
        body.AddComponent<Spinner>().degreesPerSecond = Random.Range(20f, 90f);
        return body;
    }

    public static void Create(int count)
    {
        for (int i = 0; i < count / 10f; i++)
        {
            GameObject sun = CreateBody("sun", null, Random.insideUnitSphere * 100f);
            for (int p = 1; p <= 3; p++)
            {
                GameObject planet = CreateBody("planet", sun.transform, Vector3.right * (p * 4f));
                planet.transform.localScale = Vector3.one * 0.5f;
                for (int m = 1; m <= 2; m++)
                {
                    CreateBody("moon", planet.transform, Vector3.forward * (m * 1.5f)).AddComponent<Moon>().sun = sun.transform;
                }
            }
        }
    }
}
