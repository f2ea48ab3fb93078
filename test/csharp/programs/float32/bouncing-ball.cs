// migrate: --float32
using System;
using System.Linq;

struct Ball {
  public float height, speed;

  public bool Step(float dt) {
    speed -= 9.81f * dt;
    height += speed * dt;
    if (height > 0) return false;
    height = -height;
    speed *= -0.8f;
    return true;
  }
}

class Program {
  static void Main() {
    var ball = new Ball { height = 10 };
    for (int frame = 0; frame < 400; frame++) {
      if (ball.Step(1 / 60f)) Console.WriteLine($"{frame}: {ball.height} {ball.speed}");
    }
    float[] samples = { 0.1f, 0.2f, 0.3f };
    samples[0] /= 3;
    Console.WriteLine(samples[0] + " " + samples.Sum());
  }
}
