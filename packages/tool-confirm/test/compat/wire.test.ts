import { expect, it } from 'vitest'
import { observeWire } from './observe-wire.ts'
import { missing, releases } from './releases.ts'

it.each(releases)('keeps the routes, replies and frame fields of $name', async ({ wire }) => {
  expect(missing(wire, await observeWire())).toEqual([])
})
