// Quaternions for the twins, in place in typed arrays: no number is passed or returned, so none is boxed.

/** Writes to `out` the rotation that points z along `direction`, with y upwards. */
export function lookRotation(direction, out, at) {
  const scale = 1 / Math.sqrt(direction[0] * direction[0] + direction[1] * direction[1] + direction[2] * direction[2]);
  const x = direction[0] * scale;
  const y = direction[1] * scale;
  const z = direction[2] * scale;
  // A yaw times a pitch, each from its half-angle's tangent, so that one square root normalizes both.
  const level = Math.sqrt(x * x + z * z);
  const yawSin = z >= 0 ? x : level - z;
  const yawCos = z >= 0 ? level + z : x;
  const pitchCos = 1 + level;
  const unit = 1 / Math.sqrt((yawSin * yawSin + yawCos * yawCos) * (y * y + pitchCos * pitchCos));
  out[at] = -yawCos * y * unit;
  out[at + 1] = yawSin * pitchCos * unit;
  out[at + 2] = yawSin * y * unit;
  out[at + 3] = yawCos * pitchCos * unit;
}

/** The z axis of each rotation, for a tally: a quaternion and its negative are the same rotation. */
export function forwardsOf(rotations) {
  const forwards = [];
  for (let at = 0; at < rotations.length; at += 4) {
    const [x, y, z, w] = rotations.subarray(at, at + 4);
    forwards.push(2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y));
  }
  return forwards;
}

export function identities(count) {
  return new Float32Array(count * 4).map((_, at) => (at % 4 === 3 ? 1 : 0));
}
