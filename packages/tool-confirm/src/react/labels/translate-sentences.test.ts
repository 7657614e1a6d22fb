import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { checkEditFits } from '../../adapters/shared/check-edit.ts'
import { de, en } from '../../locales/index.ts'
import { sentences } from './sentences.ts'
import { translateSentences } from './translate-sentences.ts'

test.each([
  [
    'The call was refused, so the tool did not run. The server\'s policy denies calls that match "rm $& {x}".',
    'Der Aufruf wurde abgewiesen, daher wurde das Tool nicht ausgeführt. Die Richtlinie des Servers verbietet Aufrufe, auf die „rm $& {x}“ passt.',
  ],
  [
    'The edited arguments are not valid: validate refused them (HTTP 400)',
    'Die geänderten Argumente sind ungültig: Die App nimmt sie nicht an. (HTTP 400)',
  ],
  ['The review failed: a\r\nb', 'Die Prüfung ist fehlgeschlagen: a\r\nb'],
  ['No reply', 'Keine Antwort'],
])('translates %j', (text, german) => {
  expect(translateSentences(text, de)).toBe(german)
})

test.each([
  'No reply from the bank',
  'Note: The review denied it.',
  'more',
  'The review denied it!',
])('leaves %j', (text) => expect(translateSentences(text, de)).toBe(text))

test('each sentence finds its own label, and English changes nothing', () => {
  for (const sentence of sentences) {
    expect(translateSentences(sentence, de)).toBe(de[sentence])
    expect(translateSentences(sentence, en)).toBe(sentence)
  }
})

test('an agent’s endless line of sentences is left alone', () => {
  const text = 'The review failed: '.repeat(50_000)
  expect(translateSentences(text, de)).toBe(text)
})

test.each([{ n: 'x' }, {}, { n: 3 }, { n: 1, other: 1 }])(
  'knows the fault in the edit %j',
  async (edit) => {
    const properties = { n: { type: 'number', enum: [1] } }
    const schema = { properties, required: ['n'], additionalProperties: false }
    const message = await checkEditFits(edit, schema).catch((error) => error.message)
    expect(translateSentences(message, de)).toMatch(/^Die Änderung wurde nicht gesendet: /)
  },
)

test('each sentence is still worded that way where it is made', () => {
  const root = join(import.meta.dirname, '../..')
  const source = globSync('{server,adapters,client,core}/**/*.ts', { cwd: root })
    .filter((file) => !file.includes('.test'))
    .map((file) => readFileSync(join(root, file), 'utf8'))
    .join('\n')
  // The source fills in values, and joins a few sentences from pieces.
  const joints = /{\w+}|(?<=^The approval expired)|(?<=^Malformed )|(?<=^The )reason/
  const missing = sentences.filter((sentence) =>
    sentence.split(joints).some((piece) => !source.includes(piece.trim().replace(/\.$/, ''))),
  )
  expect(missing).toEqual([])
})
