import { Quaternion, Vector2, Vector3 } from '#math';

type Script = Record<string, Record<string, number>>;
interface View {
  $script: Script;
}

const structs = { vec2: Vector2, vec3: Vector3, quat: Quaternion };

/**
 * The property `$parts$<field>`, which compiled code changes in place of the field's copy. It is a vector whose
 * components are the column's, so that `Normalize`, `SmoothDamp` and the like work on it as they stand.
 */
export function partsOf(field: string, kind: keyof typeof structs): PropertyDescriptor {
  const prototype: object = Object.create(structs[kind].prototype);
  for (const part of Object.keys(new structs[kind]())) {
    Object.defineProperty(prototype, part, {
      get(this: View) {
        return this.$script[field][part];
      },
      set(this: View, value: number) {
        const copy = this.$script[field];
        copy[part] = value;
        this.$script[field] = copy;
      },
    });
  }
  return {
    get(this: Script): View {
      // A destroyed script throws here, as it does when the field is read.
      void this[field];
      return Object.assign(Object.create(prototype), { $script: this });
    },
  };
}
