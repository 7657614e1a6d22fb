type Name = 'theme' | 'language' | 'rules'

const keyOf = (name: Name): string => `tool-confirm-demo:v1:${name}`

/** A saved preference, or `undefined` if there is none or the browser blocks storage. */
export function readPreference(name: Name): string | undefined {
  try {
    return localStorage.getItem(keyOf(name)) ?? undefined
  } catch {
    return undefined
  }
}

/** Saves a preference, or with `undefined` forgets it. */
export function writePreference(name: Name, value: string | undefined): void {
  try {
    if (value === undefined) localStorage.removeItem(keyOf(name))
    else localStorage.setItem(keyOf(name), value)
  } catch {
    // With storage blocked, the preference lasts as long as the page.
  }
}
