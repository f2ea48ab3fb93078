using UnityEngine;

public class Missile : MonoBehaviour
{
    public Airship target;
    [SerializeField] float speed = 12f;
    [SerializeField] float maxSpeed = 25f;
    [SerializeField] float thrust = 10f;
    [SerializeField] float turnRate = 150f;
    [SerializeField] float blastRadius = 2f;
    [SerializeField] float fuel = 3f;

    void Update()
    {
        Vector3 toTarget = target.transform.position - transform.position;
        fuel -= Time.deltaTime;
        if (toTarget.magnitude < blastRadius)
        {
            target.hits++;
            Destroy(gameObject);
        }
        else if (fuel <= 0f)
        {
            Destroy(gameObject);
        }
        else
        {
            Steer(toTarget + target.velocity * (toTarget.magnitude / speed));
        }
    }

    void Steer(Vector3 aim)
    {
        float maxTurn = turnRate * Mathf.Deg2Rad * Time.deltaTime;
        transform.rotation = Quaternion.LookRotation(Vector3.RotateTowards(transform.forward, aim, maxTurn, 0f));
        speed = Mathf.Min(speed + thrust * Time.deltaTime, maxSpeed);
        transform.position += transform.forward * (speed * Time.deltaTime);
    }
}
