import { execFileSync } from 'node:child_process'
import { entries, packageFolder, readText } from '../package/built.ts'
import { sortedSet } from './facts.ts'

const LIST_EXPORTS = `
  for (const name of process.argv.slice(1)) {
    for (const [key, value] of Object.entries(await import(name))) {
      // To its users, a component in memo or forwardRef is still a function.
      console.log([name, key, value?.$$typeof ? 'function' : typeof value].join(': '))
    }
  }
`

/** What Node finds in each built entry. */
export function observeExports(names = entries.map(({ name }) => name)) {
  const output = execFileSync(
    process.execPath,
    ['--input-type=module', '--eval', LIST_EXPORTS, ...names],
    { cwd: packageFolder, encoding: 'utf8' },
  )
  return sortedSet(output.trim().split('\n'))
}

/** The variables that the built stylesheet reads, and those that the shadcn/ui mapping sets. */
export function observeCssVariables() {
  const find = (file, pattern) => readText(packageFolder, 'dist', file).match(pattern)
  return sortedSet([
    ...find('styles.css', /(?<=var\()--tc-[\w-]+/g).map((name) => `styles.css reads ${name}`),
    ...find('shadcn.css', /--tc-[\w-]+(?=:)/g).map((name) => `shadcn.css sets ${name}`),
  ])
}
