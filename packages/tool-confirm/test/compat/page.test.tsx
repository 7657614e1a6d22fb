import { en } from 'tool-confirm/locales'
import { expect, it } from 'vitest'
import { observePage } from './observe-page.tsx'
import { missing, releases } from './releases.ts'

it.each(releases)('keeps the data attributes and the label keys of $name', async (release) => {
  const { page, shownLabels } = await observePage(release.labelKeys)
  expect(release.selectors.filter((selector) => !page.querySelector(selector))).toEqual([])
  expect(missing(release.labelKeys, Object.keys(en))).toEqual([])
  expect(missing(release.shownLabels, shownLabels)).toEqual([])
})
