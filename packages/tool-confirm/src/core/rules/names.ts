const MAX_CACHED = 2000
const MAX_CACHED_LENGTH = 256

/** Remembers a function of a name. Every call brings the same few names, but a model can invent more. */
export function cachedByName<Result>(compute: (name: string) => Result): (name: string) => Result {
  const cache = new Map<string, Result>()
  return (name) => {
    let result = cache.get(name)
    if (result !== undefined) return result
    result = compute(name)
    if (cache.size >= MAX_CACHED) cache.clear()
    if (name.length <= MAX_CACHED_LENGTH) cache.set(name, result)
    return result
  }
}

/** A name as lower-case words: `filePath`, `file_path` and `FilePath` all give `file path`. */
export const wordsOf = /* @__PURE__ */ cachedByName((name) =>
  name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[^a-z]+/g, ' ')
    .trim(),
)
