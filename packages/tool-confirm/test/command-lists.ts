import { SECRETS } from '../src/core/rules/secrets.ts'
import * as programs from '../src/core/rules/shell/programs.ts'

const OPERANDS = {
  none: 'No operands',
  'one-input': 'One file at most',
  'date-format': 'Only a `+format`',
  'text-format': 'A format with only `%s`',
  'sed-script': 'A printing form, then files',
  'jq-filter': 'No `env`, `$ENV`, `import` or `include`',
  searched: 'No home folder, or one above it',
  refs: 'Only plain names of a remote and refs',
}

const code = (items: string) =>
  items
    .split(', ')
    .map((item) => `\`${item}\``)
    .join(', ')

function list(rows) {
  const lines = rows
    .filter(({ isExact }) => !isExact)
    .map(({ commands, risky, harmless, operands }) => {
      const options = risky
        ? `any option but \`${risky}\``
        : harmless
          ? `only \`${harmless}\``
          : 'any option'
      return `- ${code(commands)}: ${options}.${operands ? ` ${OPERANDS[operands]}.` : ''}`
    })
  return lines.join('\n')
}

/** Each list of the table of programs, as Storybook must show it. */
export const COMMAND_LISTS = Object.fromEntries(
  Object.entries({ ...programs, SECRETS }).map(([name, items]) => [
    name,
    Array.isArray(items) ? list(items) : code(items),
  ]),
)
