import type { FreedArguments } from '../types.ts'
import type { CoveredPart } from './covered-part.ts'

/** What a pick covers of a call with these arguments. It names them, and holds none of their values. */
export function pickedPart({ any = [], upTo = {} }: FreedArguments, names: string[]): CoveredPart {
  const free = names.filter((name) => any.includes(name))
  const pinned = names.filter((name) => !any.includes(name) && !Object.hasOwn(upTo, name))
  return { kind: 'picked', free, upTo: { ...upTo }, pinned }
}
