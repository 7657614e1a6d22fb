import { isRecord } from '../values.ts'

/** A JSON Schema. It comes from a server, so any member may hold anything. */
export type Schema = Record<string, unknown>

/** A schema that refers to itself ends here. */
const MAX_HOPS = 8

/** An object's member, if there is such an object. */
export function memberOf(holder: unknown, name: string): unknown {
  return isRecord(holder) && Object.hasOwn(holder, name) ? holder[name] : undefined
}

/** What a schema stands for: its `$ref`, or its one branch besides `null`. */
function nextOf({ $ref, anyOf, oneOf, allOf }: Schema, root: unknown): unknown {
  if (typeof $ref === 'string') return $ref.split('/').slice(1).reduce(memberOf, root)
  const branches = [anyOf ?? oneOf ?? allOf]
    .flat()
    .filter((one) => memberOf(one, 'type') !== 'null')
  return branches.length === 1 ? branches[0] : undefined
}

/** A schema with its references followed. What is no schema gives an empty one. */
export function resolved(given: unknown, root: unknown): Schema {
  // The title of a shared definition names a type, and not the field that has it.
  let schema: Schema = { title: memberOf(given, 'title') }
  for (let hops = 0; hops < MAX_HOPS && isRecord(given); hops++) {
    schema = { ...given, ...schema }
    given = nextOf(given, root)
  }
  return schema
}
