import { expect, it } from 'vitest'
import { observeWire } from './observe-wire.ts'
import { missing, releases } from './releases.ts'

/** A rule's `match` was in no manual. It has `parts` and `pinned` since format 2. */
const isKept = (fact) => !fact.startsWith('GET rules .rules[].match.')

it.each(releases)('keeps the routes, replies and frame fields of $name', async ({ wire }) => {
  expect(missing(wire.filter(isKept), await observeWire())).toEqual([])
})
