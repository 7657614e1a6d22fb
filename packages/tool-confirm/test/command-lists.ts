import * as programs from '../src/core/rules/shell/programs.ts'

const OPERANDS = {
  none: 'None',
  'one-input': 'One file at most',
  'date-format': 'Only a `+format`',
  'text-format': 'A format with only `%s`',
  'sed-script': 'A printing form, then files',
  refs: 'Plain names of a remote and refs',
}

const code = (list: string, separator = ', ') =>
  list
    .split(separator)
    .map((item) => `\`${item}\``)
    .join(', ')

function table(rows: programs.Row[]) {
  const lines = rows.map(({ commands, risky, harmless, operands }) => {
    const options = risky
      ? `All but ${code(risky, ' ')}`
      : harmless && `Only ${code(harmless, ' ')}`
    return `| ${code(commands)} | ${options ?? 'Any'} | ${operands ? OPERANDS[operands] : 'Any'} |`
  })
  return ['| Commands | Options | Operands |', '| --- | --- | --- |', ...lines].join('\n')
}

/** Each list of the table of programs, as docs/policy.md must show it. */
export const COMMAND_LISTS = Object.fromEntries(
  Object.entries(programs).map(([name, list]) => [
    name,
    Array.isArray(list) ? table(list) : code(list),
  ]),
)
