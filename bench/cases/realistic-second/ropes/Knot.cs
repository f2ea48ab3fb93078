using UnityEngine;

public class Knot : MonoBehaviour
{
    public Rope rope;
    public bool pinned;
    [SerializeField] float damping = 0.98f;
    Vector3 previous;

    void Start()
    {
        previous = transform.position;
    }

    void Update()
    {
        if (pinned) return;
        Vector3 current = transform.position;
        Vector3 velocity = (current - previous) * damping;
        Vector3 acceleration = rope.gravity + rope.wind;
        previous = current;
        transform.position = current + velocity + acceleration * (Time.deltaTime * Time.deltaTime);
    }
}
