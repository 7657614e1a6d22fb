import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { cardLabels } from '../react/labels/card-labels.ts'
import { defaultLabels } from '../react/labels/default-labels.ts'
import { createTranslate } from '../react/labels/labels.ts'
import { queryLabels } from '../react/labels/query-labels.ts'
import { sentences } from '../react/labels/sentences.ts'
import * as entry from './index.ts'

const locales = { ...entry }
const named = { ...defaultLabels, ...cardLabels, ...queryLabels }
const defaults = { ...named, ...Object.fromEntries(sentences.map((text) => [text, text])) }
const placeholdersOf = (text) => [...new Set<string>(text.match(/{\w+}/g))].sort()

describe.each(Object.entries(locales))('%s', (tag, labels) => {
  test('has every label, each with the placeholders of its default', () => {
    expect(Object.keys(labels).sort()).toEqual(Object.keys(defaults).sort())
    for (const [name, label] of Object.entries(labels)) {
      // A translation leaves out what would be filled in with English.
      const english = /^(error_|invalidJson)/.test(name) ? '{error}' : '{detail}'
      const wanted = placeholdersOf(defaults[name]).filter((one) => tag === 'en' || one !== english)
      const texts = typeof label === 'function' ? [label(1), label(2)] : [label]
      for (const text of texts) expect([name, placeholdersOf(text)]).toEqual([name, wanted])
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

test('docs/labels.md lists every label with its default', () => {
  const page = readFileSync(new URL('../../../../docs/labels.md', import.meta.url), 'utf8')
  const rows = [...page.matchAll(/^\| `([\w-]+)` +\| (.*?) +\|$/gm)]
  expect(rows.map(([, name, text]) => [name, text])).toEqual(
    Object.entries(named).map(([name, text]) => [name, text.trim()]),
  )
  expect([...page.matchAll(/^- `(.*)`$/gm)].map(([, text]) => text)).toEqual(sentences)
})
