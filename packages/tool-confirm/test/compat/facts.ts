/** Fields whose values a client acts on. Of any other field, only its type is promised. */
const KEYWORDS = /\.(type|status|by|decision|effect|remember|outcome|reach|choices\[\]\.id)$/

/** A JSON value as lines such as `.rules[].effect: allow`, so that "only gains" is "is a subset". */
export function factsOf(value, path) {
  if (Array.isArray(value)) return value.flatMap((item) => factsOf(item, `${path}[]`))
  if (value && typeof value === 'object') {
    return Object.entries(value).flatMap(([key, item]) => factsOf(item, `${path}.${key}`))
  }
  return [`${path}: ${KEYWORDS.test(path) || typeof value === 'boolean' ? value : typeof value}`]
}

export const sortedSet = (facts) => [...new Set<string>(facts)].sort()
