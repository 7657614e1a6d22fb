import { describe, expect, test } from 'vitest'
import { reasonCodes } from '../core/reasons.ts'
import { cardLabels } from '../react/labels/card-labels.ts'
import { defaultLabels } from '../react/labels/default-labels.ts'
import { createTranslate } from '../react/labels/labels.ts'
import { editLabels } from '../react/labels/edit-labels.ts'
import { pickerLabels } from '../react/labels/picker-labels.ts'
import { queryLabels } from '../react/labels/query-labels.ts'
import { reasonLabels } from '../react/labels/reason-labels.ts'
import * as entry from './index.ts'

const locales = { ...entry }
const defaults = {
  ...defaultLabels,
  ...cardLabels,
  ...editLabels,
  ...pickerLabels,
  ...queryLabels,
  ...reasonLabels,
}
const placeholdersOf = (text) => [...new Set<string>(text.match(/{\w+}/g))].sort()

describe.each(Object.entries(locales))('%s', (tag, labels) => {
  test('has every label, each with the placeholders of its default', () => {
    expect(Object.keys(labels).sort()).toEqual(Object.keys(defaults).sort())
    for (const [name, label] of Object.entries(labels)) {
      // A translation leaves out what would be filled in with English.
      const english = /^(error_|invalidJson)/.test(name) && '{error}'
      const wanted = placeholdersOf(defaults[name]).filter((one) => tag === 'en' || one !== english)
      const texts = typeof label === 'function' ? [label(1), label(2)] : [label]
      for (const text of texts) expect([name, placeholdersOf(text)]).toEqual([name, wanted])
    }
  })

  test('words every reason, with its own values and for someone who is no developer', () => {
    const isUnworded = (code) =>
      !labels[code] || (tag !== 'en' && labels[code] === reasonLabels[code])
    const lacksValue = (code) => placeholdersOf(labels[code]).some((one) => !code.includes(one))
    const hasJargon = (code) => /HTTP|GET|allow_once|validate|limits\.|{detail}/.test(labels[code])
    for (const isWrong of [isUnworded, lacksValue, hasJargon]) {
      expect(reasonCodes.filter(isWrong)).toEqual([])
    }
  })

  test('has one wording for waiting', () => {
    expect([labels.stateWaiting, labels.auditWaiting]).toEqual([labels.pending, labels.pending])
  })
})

test.each([
  ['en', ['0 lines added', '1 line added', '12,000 lines added']],
  ['de', ['0 Zeilen hinzugefügt', '1 Zeile hinzugefügt', '12.000 Zeilen hinzugefügt']],
  ['es', ['0 líneas añadidas', '1 línea añadida', '12.000 líneas añadidas']],
  ['fr', ['0 ligne ajoutée', '1 ligne ajoutée', '12\u202f000 lignes ajoutées']],
  ['ja', ['0 行追加', '1 行追加', '12,000 行追加']],
  ['zh', ['新增 0 行', '新增 1 行', '新增 12,000 行']],
])('%s counts by its own rules', (locale, texts) => {
  const t = createTranslate({ labels: locales[locale], locale }, cardLabels)
  expect([0, 1, 12_000].map((count) => t('linesAdded', count))).toEqual(texts)
})

test.each(['de', 'es', 'fr'])('%s has a plural wherever English has one', (tag) => {
  const counted = Object.keys(defaults).filter((name) => defaults[name].includes('(s)'))
  expect(counted.filter((name) => typeof locales[tag][name] !== 'function')).toEqual([])
})
