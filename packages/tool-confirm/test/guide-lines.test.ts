import { readFileSync } from 'node:fs'
import { diffArrays } from 'diff'
import { expect, it } from 'vitest'

const NUMBERS = [
  'Zero',
  'One',
  'Two',
  'Three',
  'Four',
  'Five',
  'Six',
  'Seven',
  'Eight',
  'Nine',
  'Ten',
]

const linesOf = (code) =>
  code
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)

// Each section shows the code with the kit, then the plain code. Indentation is not a change.
it.each([
  ['ai-sdk', 'The client'],
  ['ai-sdk', 'The gate'],
  ['assistant-ui', 'The client'],
])('docs/%s.md, "%s", takes the lines that it says, and at most ten', (page, heading) => {
  const text = readFileSync(new URL(`../../../docs/${page}.md`, import.meta.url), 'utf8')
  const section = text.split(/^## /m).find((one) => one.startsWith(heading))
  const [after, before] = [...section.matchAll(/^```tsx?\n([^]*?)^```$/gm)].map(([, code]) =>
    linesOf(code),
  )
  const added = diffArrays(before, after).flatMap((change) => (change.added ? change.value : []))
  expect(added.length).toBeLessThanOrEqual(10)
  expect(section).toContain(`${NUMBERS[added.length]} lines are new or changed`)
})
