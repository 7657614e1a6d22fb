import * as fc from 'fast-check'

const one = (...values: string[]) => fc.constantFrom(...values)
const joined = (piece, maxLength: number) =>
  fc.array(piece, { maxLength }).map((all) => all.join(''))

/** Pieces of shell syntax, most of them broken or dangerous by themselves. */
const noise = one(
  ...' \t\n\r\u00A0\'"\\;|&()<>`$#{}[]*?!~=,-2x'.split(''),
  '\\\n',
  '$(',
  '${',
  "$'",
  '&&',
  '||',
  '|&',
  '<<',
  ' other',
  ' ls',
  'EOF',
  '\nEOF\n',
  '/dev/null',
)

const text = joined(fc.oneof(noise, one('a', ' ', '$(other)', '`other`', '; other', ')"')), 4)

const word = fc.oneof(
  {
    weight: 5,
    arbitrary: one('a', 'src/b.ts', '-a', '-3', '--', '-', 'x=1', 'HEAD~1', 'a#b', 'a$'),
  },
  {
    weight: 2,
    arbitrary: one('*', 's*', '-*', '?o', '[-]o', '{a,b}', '{-o,f}', 's{,}', "''*", '~'),
  },
  { weight: 2, arbitrary: one('-o', '-ro', '--out=f', '--output=f', '-"o"', '\\-o', "-'-output'") },
  { weight: 3, arbitrary: text.map((inner) => `'${inner}'`) },
  { weight: 3, arbitrary: text.map((inner) => `"${inner}"`) },
  text.map((body) => `"$(cat <<'EOF'\n${body}\nEOF\n)"`),
  noise.map((escaped) => `\\${escaped}`),
)

const redirection = one(
  '2>&1',
  '>&2',
  '>/dev/null',
  '2> /dev/null',
  '&>/dev/null',
  '</dev/null',
  '12>/dev/null',
  '>f',
  '>>f',
  '>&f',
  '>|f',
  '<>f',
  '>/dev/null/../../f',
  '{x}>/dev/null',
  '<(other)',
  '<<<a',
)

const program = fc.oneof(
  { weight: 8, arbitrary: one('git log', 'ls', 'sort', 'git commit -m', 'cd sub', 'uniq') },
  { weight: 2, arbitrary: one('time ls', 'timeout 5 git log', '"git" l\\og', 'echo', 'printf %s') },
  one('other', 'git push', 'x=1 ls', 'cd', 'cd gone', 'time cd sub', 'eval', '!', '{', 'PATH=.'),
)

const argument = fc.oneof({ weight: 6, arbitrary: word }, redirection).map((next) => ` ${next}`)
const command = fc.tuple(program, joined(argument, 3)).map((all) => all.join(''))

const separator = fc.oneof(
  { weight: 8, arbitrary: one(' && ', ' || ', ' | ', '; ', '\n', '&&\n', ' |& ', ' \\\n&& ') },
  text.map((comment) => ` #${comment}\n`),
  fc
    .tuple(one("<<'EOF'", '<<"EOF"', '<<-\\EOF', '<<EOF'), text)
    .map(([start, body]) => ` ${start}\n${body}\nEOF\n`),
)

const chain = fc
  .tuple(
    command,
    joined(
      fc.tuple(separator, command).map((all) => all.join('')),
      3,
    ),
  )
  .map((all) => all.join(''))

/** Shell lines: well-formed chains, and the same with stray syntax put in anywhere. */
export const shellLines = fc
  .tuple(chain, fc.array(fc.tuple(fc.nat(), noise), { maxLength: 2 }))
  .map(([line, insertions]) =>
    insertions.reduce((changed, [place, piece]) => {
      const at = place % (changed.length + 1)
      return changed.slice(0, at) + piece + changed.slice(at)
    }, line),
  )
