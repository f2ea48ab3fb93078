using UnityEngine;

public class Airship : MonoBehaviour
{
    public Vector3 velocity;
    public float turnTimer;
    public int hits;

    void Update()
    {
        turnTimer += Time.deltaTime;
        if (turnTimer > 4f)
        {
            turnTimer = 0f;
            velocity *= -1f;
        }
        transform.position += velocity * Time.deltaTime;
    }
}
