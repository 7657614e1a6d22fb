import { render } from '@testing-library/react'
import { expect, test } from 'vitest'
import { RichArguments } from './arguments.tsx'

function draw(args, toolName = 'tool') {
  const { container } = render(<RichArguments toolName={toolName} args={args} />)
  const rows = [...container.querySelectorAll('.tc-added, .tc-removed')]
  return { text: container.textContent, rows: rows.map((row) => row.textContent.replace(' ', '')) }
}
const hunk = '@@ -1,2 +1,2 @@\n-one\n+1\n two\n'

test.each([
  { filePath: 'a.ts', oldString: 'one', newString: '1' },
  { command: 'str_replace', path: 'a.ts', old_str: 'one', new_str: '1' },
  { file_path: 'a.ts', edits: [{ old_string: 'one', new_string: '1' }] },
  { path: 'a.ts', edits: [{ oldText: 'one\r\n', newText: '1\r\n' }] },
  { path: 'a.ts', content: '1', oldText: 'one' },
  { changes: [{ path: 'a.ts', oldText: 'one', newText: '1' }] },
  { changes: [{ path: 'a.ts', kind: { type: 'update', move_path: null }, diff: hunk }] },
  { type: 'update_file', path: 'a.ts', diff: hunk },
  { path: 'a.ts', patch: hunk.replaceAll('\n', '\r\n') },
  { input: '*** Begin Patch\n*** Update File: a.ts\n@@\n-one\n+1\n*** End Patch' },
  '*** Begin Patch\n*** Update File: a.ts\n@@\n-one\n+1\n*** End Patch',
])('draws a diff for %j', (args) => {
  const { text, rows } = draw(args)
  expect(rows).toEqual(['-one', '+1'])
  expect(text).toContain('a.ts')
  expect(text).toContain('1 line added · 1 line removed')
  expect(text).not.toMatch(/\\n|U\+/)
})

test.each([
  [{ path: 'a', oldText: null, newText: 'x' }, 'Replaces anything that the file holds now'],
  [
    { changes: [{ path: 'a', kind: { type: 'delete' }, diff: 'x\n' }] },
    '1 line removed · Deletes the file',
  ],
  [{ type: 'delete_file', path: 'a' }, 'Deletes the file'],
  [{ type: 'update_file', path: 'a', diff: hunk, moveTo: '/etc/b' }, 'Moves to/etc/b'],
  [{ changes: [{ path: 'a', kind: { type: 'update', move_path: 'b' }, diff: hunk }] }, 'Moves tob'],
  [
    { path: 'a', edits: [{ old_string: 'x', new_string: '', replace_all: true }], dry: 1 },
    /Replace allYes.*Dry1/,
  ],
  [{ path: 'a', edits: [{ old_string: 'x', new_string: '' }, { run: 'this' }] }, 'Runthis'],
  [
    { patch: `*** Begin Patch\n*** Add File: a\n${'+x\n'.repeat(50)}*** Delete File: b` },
    'Delete File: b',
  ],
  [{ commands: ['ls -l', 'pwd'], timeout: 5 }, 'ls -lpwdTimeout5'],
])('hides nothing of %j', (args, shown) => {
  expect(draw(args).text).toMatch(shown)
})

test('takes a path and content for a write only where the tool says so', () => {
  expect(draw({ path: 'a', content: 'x' }, 'Write').rows).toEqual(['+x'])
  expect(draw({ path: 'a', content: 'x' }, 'post_page').rows).toEqual([])
  expect(draw({ path: 'a', content: 'x', mode: 'append' }, 'Write').text).not.toContain('Replaces')
})

test('counts 201 changes in 20,000 lines, and says when it did not compare', () => {
  const file = (changed) =>
    Array.from({ length: 20_000 }, (_, n) => (changed(n) ? `new ${n}` : `line ${n}`)).join('\n')
  const edit = (changed) =>
    draw({ path: 'a', oldText: file(() => false), newText: file(changed) }).text
  expect(edit((n) => n % 50 === 0 && n <= 10_000)).toContain('201 lines added · 201 lines removed')
  expect(edit(() => true)).toMatch(/^aToo different to compare/)
})
