using System;

struct Particle { public int life; }

class Program {
  static ref Particle At(Particle[] all, int i) => ref all[i];
  static ref int Largest(int[] values) => ref values[0] > values[1] ? ref values[0] : ref values[1];

  static void Main() {
    var particles = new Particle[2];
    for (int i = 0; i < particles.Length; i++) {
      ref var p = ref particles[i];
      p.life = i + 1;
    }
    At(particles, 1).life *= 5;
    var copy = At(particles, 0);
    copy.life = 0;
    Console.WriteLine(particles[0].life + " " + particles[1].life);
    int[] values = { 3, 8 };
    ref int first = ref values[0];
    first++;
    Largest(values) = 0;
    Console.WriteLine(string.Join(" ", values));
  }
}
