using System.Collections.Generic;
using UnityEngine;

public enum Condition { Healthy, Sick, Immune }

public class City : MonoBehaviour
{
    public static City Instance;
    public float size;
    public float cellSize = 2f;
    int columns;
    public List<Person> people = new List<Person>();
    List<List<Person>> cells = new List<List<Person>>();

    void Awake()
    {
        Instance = this;
    }

    void Start()
    {
        columns = Mathf.CeilToInt(size / cellSize);
        for (int i = 0; i < columns * columns; i++) cells.Add(new List<Person>());
    }

    void Update()
    {
        foreach (List<Person> cell in cells) cell.Clear();
        foreach (Person person in people)
        {
            Vector2Int cell = CellOf(person.transform.position);
            cells[cell.y * columns + cell.x].Add(person);
        }
    }

    Vector2Int CellOf(Vector3 position)
    {
        int x = Mathf.Clamp(Mathf.FloorToInt(position.x / cellSize), 0, columns - 1);
        int y = Mathf.Clamp(Mathf.FloorToInt(position.z / cellSize), 0, columns - 1);
        return new Vector2Int(x, y);
    }

    public int CountSickNear(Vector3 position, float radius)
    {
        Vector2Int centre = CellOf(position);
        int sick = 0;
        for (int y = Mathf.Max(centre.y - 1, 0); y <= Mathf.Min(centre.y + 1, columns - 1); y++)
        {
            for (int x = Mathf.Max(centre.x - 1, 0); x <= Mathf.Min(centre.x + 1, columns - 1); x++)
            {
                foreach (Person other in cells[y * columns + x])
                {
                    if (other.condition == Condition.Sick && Vector3.Distance(other.transform.position, position) < radius) sick++;
                }
            }
        }
        return sick;
    }
}

public class Person : MonoBehaviour
{
    public Vector3 velocity;
    public Condition condition = Condition.Healthy;
    public float resistance = 1f;
    float exposure;
    float timer;

    void Update()
    {
        Walk();
        if (condition == Condition.Healthy)
        {
            exposure += City.Instance.CountSickNear(transform.position, 2f) * Time.deltaTime;
            if (exposure > resistance) Become(Condition.Sick, 2f);
        }
        else
        {
            timer -= Time.deltaTime;
            if (timer > 0f) return;
            if (condition == Condition.Sick) Become(Condition.Immune, 4f);
            else Become(Condition.Healthy, 0f);
        }
    }

    void Walk()
    {
        Vector3 position = transform.position + velocity * Time.deltaTime;
        if (position.x < 0f || position.x > City.Instance.size) velocity.x *= -1f;
        if (position.z < 0f || position.z > City.Instance.size) velocity.z *= -1f;
        transform.position = position;
    }

    public void Become(Condition next, float duration)
    {
        condition = next;
        timer = duration;
        exposure = 0f;
    }
}

public static class Level
{
    public static void Create(int count)
    {
        var city = new GameObject("city").AddComponent<City>();
        city.size = Mathf.Sqrt(count * 4f);
        for (int i = 0; i < count; i++)
        {
            var person = new GameObject("person").AddComponent<Person>();
            person.transform.position = new Vector3(Random.Range(0f, city.size), 0f, Random.Range(0f, city.size));
            person.velocity = new Vector3(Random.Range(-2f, 2f), 0f, Random.Range(-2f, 2f));
            person.resistance = Random.Range(0.1f, 4f);
            if (i % 5 == 0) person.Become(Condition.Sick, Random.Range(0f, 2f));
            else if (i % 5 < 3) person.Become(Condition.Immune, Random.Range(0f, 4f));
            city.people.Add(person);
        }
    }
}
