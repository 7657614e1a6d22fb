import { describe, expect, it } from 'vitest'
import { observeCssVariables, observeExports } from '../compat/observe-build.ts'
import { missing, releases } from '../compat/releases.ts'
import { manifest } from './built.ts'

describe.each(releases)('the built package keeps, of $name,', (release) => {
  it('every entry', () => {
    expect(missing(release.subpaths, Object.keys(manifest.exports))).toEqual([])
  })

  it('every export, when Node imports it', () => {
    const today = observeExports(release.entries.map(({ name }) => name))
    expect(missing(release.exports, today)).toEqual([])
  })

  it('every CSS variable', () => {
    expect(missing(release.cssVariables, observeCssVariables())).toEqual([])
  })
})
