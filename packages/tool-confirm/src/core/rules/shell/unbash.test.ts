import * as fc from 'fast-check'
import { parse } from 'unbash'
import { expect, it } from 'vitest'
import { seeded, sh } from '../../../../test/rule-helpers.ts'
import { shellLines } from '../../../../test/shell-lines.ts'
import { grantOf } from '../grants.ts'
import { splitLine } from './split.ts'

/** A word's text. Throws on any expansion but a `cat` of a quoted here-document. */
function textOf(node) {
  switch (node.type) {
    case 'Word':
      return node.parts ? node.parts.map(textOf).join('') : node.value
    case 'DoubleQuoted':
      return node.parts.map(textOf).join('')
    case 'Literal':
    case 'SingleQuoted':
    case 'Glob':
      return node.value
    case 'BraceExpansion':
      return `{${node.parts ? node.parts.map(textOf).join('') : node.text.slice(1, -1)}}`
    case 'CommandExpansion': {
      const [{ command }, ...more] = node.script.commands
      const [{ delimiter, body }] = command.redirects
      expect([command.name.value, command.args, delimiter.quoted, more]).toEqual([
        'cat',
        [],
        true,
        [],
      ])
      return body.text.replace(/\n+$/, '')
    }
    default:
      throw new Error(`unbash found a ${node.type}`)
  }
}

function touchesFile({ type, operator, descriptor, target, delimiter }) {
  if (type === 'HereDoc') expect(delimiter.quoted).toBe(true)
  if (type !== 'Redirect') return true
  const streams = operator === '<' ? [undefined] : [undefined, 1, 2]
  if (!streams.includes(descriptor?.value)) return true
  if (operator === '>&') return !['1', '2'].includes(textOf(target))
  return !['>', '>>', '&>', '&>>', '<'].includes(operator) || textOf(target) !== '/dev/null'
}

/** A word or assignment, as typed where it sets a variable or has a brace. */
function wordOf(node) {
  // unbash counts a line continuation after a word as part of it.
  const typed = node.text.replace(/\\\n$/, '')
  if (node.type === 'Assignment') return typed
  const text = textOf(node)
  return /^\w+\+?=|{/.test(typed) ? typed : text
}

function flatten(node, after) {
  if (node.type === 'Command') {
    const assignments = node.prefix.filter(({ type }) => type === 'Assignment')
    const words = [...assignments, node.name ?? [], ...node.args].flat().map(wordOf)
    return [{ after, words, files: node.redirects.filter(touchesFile).length }]
  }
  if (node.type !== 'AndOr' && node.type !== 'Pipeline')
    throw new Error(`unbash found a ${node.type}`)
  expect((node.prefixes ?? []).filter(({ type }) => type !== 'Time')).toEqual([])
  return node.commands.flatMap((inner, at) =>
    flatten(inner, at === 0 ? after : node.operators[at - 1].replace('|&', '|')),
  )
}

/** `time` is a keyword to unbash and a word to the splitter. */
function withoutTime(commands) {
  return commands.map(({ words, ...rest }) => ({
    ...rest,
    words: words.filter((word) => word !== 'time'),
  }))
}

it('unbash finds the same commands, words and redirections in every line that is accepted', async () => {
  const accepted = shellLines.filter((line) => !grantOf(sh(line)).alwaysAsks)
  const agrees = (line) => {
    const { commands, errors = [] } = parse(line)
    expect(errors).toEqual([])
    expect(commands.filter(({ background }) => background)).toEqual([])
    const ours = splitLine(line).map(({ after, words, redirections }) => ({
      after,
      words: words.map(({ typed, text }) => (/^\w+\+?=|{/.test(typed) ? typed : text)),
      files: redirections.length,
    }))
    const theirs = commands.flatMap(({ command }) => flatten(command, ';'))
    expect(withoutTime(ours)).toEqual(withoutTime(theirs))
  }
  await fc.assert(fc.property(accepted, agrees), seeded(3000))
}, 600_000)
