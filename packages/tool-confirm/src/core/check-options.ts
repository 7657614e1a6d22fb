import { isRecord } from './values.ts'

type Kind = 'string' | 'number' | 'boolean' | 'function' | 'object'

/** What `typeof` may say of each option. */
export type OptionKinds = Record<string, Kind | Kind[]>

/** Throws, and names the option, if one is unknown, of another type, or required and left out. */
export function checkOptions(
  caller: string,
  options: unknown,
  kinds: OptionKinds,
  required: string[] = [],
): void {
  if (!isRecord(options)) throw new TypeError(`${caller}: the options must be an object.`)
  for (const name of [...Object.keys(options), ...required]) {
    if (!Object.hasOwn(kinds, name)) {
      const known = Object.keys(kinds).join(', ')
      throw new TypeError(`${caller}: unknown option "${name}". It takes ${known}.`)
    }
    const value = options[name]
    const allowed: unknown[] = [kinds[name]].flat()
    if (value == null ? required.includes(name) : !allowed.includes(typeof value)) {
      throw new TypeError(`${caller}: ${name} must be of type ${allowed.join(' or ')}.`)
    }
  }
}
