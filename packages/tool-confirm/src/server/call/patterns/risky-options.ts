// The options that the `*` of an allow pattern does not stand for.
import {
  couldBecomeOption,
  isAmong,
  isHarmless,
  operandsFit,
} from '../../../core/rules/shell/conditions.ts'
import { lookUp } from '../../../core/rules/shell/known-commands.ts'
import type { Word } from '../../../core/rules/shell/words.ts'

/** In any program, these write a file or start something. */
const RISKY_ANYWHERE =
  /^--?(out(put)?(-?(file|dir|document))?|(tool)?exec|eval|require|write|fix|in-place|delete|force)(=|$)/i

/** With such a value, `--output` only picks how to print. */
const FORMAT = /^(json|ya?ml|wide|text|table|name|tsv|csv)$/

/** By the words that a command starts with. */
const RISKY: [command: RegExp, options: string][] = [
  [/^git /, '--config-env --exec-path --upload-pack --receive-pack --ext-diff --textconv'],
  [/^git -/, '-c'],
  [/^git push/, '-f -d --force-with-lease --delete --mirror --prune'],
  [/^git (pull|merge|rebase)/, '-s -x --strategy --exec'],
  [/^git (branch|tag)/, '-d -D -f -m -M --delete --move'],
  [/^git clone/, '-c -u --config --template'],
  [
    /^(p?npm|yarn|npx) /,
    '--script-shell --node-options --userconfig --globalconfig --pnpmfile --prefix --config --call',
  ],
  [/^(pip3?|uv) /, '--log --report --python -t --target --prefix --root'],
  [/^cargo /, '--config -Z --target-dir --artifact-dir --root'],
  [/^go /, '-o -ldflags -gcflags -vettool -coverprofile -cpuprofile -memprofile -trace'],
  [/^docker (buildx )?build/, '-o --iidfile --metadata-file --cache-to'],
  [/^dotnet /, '-o -p --property --logger --diag'],
  [/^(kubectl|helm) /, '--kubeconfig --post-renderer --profile-output'],
  [/^make /, '-f -E --file --makefile'],
  [
    /^curl /,
    '-o -O -T -d -F -X -K -D -c --output --remote-name --upload-file --data --data-binary ' +
      '--data-raw --data-urlencode --json --form --request --config --dump-header --cookie-jar',
  ],
  [/^wget /, '-O -o -P -e --post-data --post-file --method --use-askpass --execute'],
  [/^tar /, '-I -F --to-command --use-compress-program --checkpoint-action --remove-files'],
  [/^rsync /, '-e --rsh --rsync-path --remove-source-files'],
  [/^(node|perl|ruby|g?awk|yq) /, '-e -i --inplace'],
]

/** Harmless options that look like abbreviations of risky ones. */
const NO_ABBREVIATION = /^--(text|pre|target)(=|$)/

function isRisky(start: string, word: Word, next: Word | undefined): boolean {
  const [name, value = next?.text] = word.text.split('=')
  if (name === '--output' && FORMAT.test(value ?? '') && !/^(git|sort|curl) /.test(start))
    return false
  if (RISKY_ANYWHERE.test(word.text)) return true
  if (NO_ABBREVIATION.test(word.text)) return false
  return RISKY.some(([command, options]) => command.test(start) && isAmong(word, options))
}

/** Whether a command's words after the first `named`, which a pattern spells out, write or start something. */
export function addsRiskyOption(words: Word[], named: number): boolean {
  const texts = words.map(({ text }) => text)
  const spelled = new Set(texts.slice(0, named))
  const added = words.slice(named).filter(({ text }) => !spelled.has(text))
  const start = texts.slice(0, 3).join(' ')
  if (added.some((word, at) => isRisky(start, word, added[at + 1]))) return true
  const known = lookUp(words)
  if (!known) return false
  const { risky, harmless, operands } = known.row
  if (risky) return added.some((word) => couldBecomeOption(word) || isAmong(word, risky))
  // A task's list is of the options that are known to pass, and a host's pattern passes more.
  if (!known.onlyReads) return false
  if (harmless && operands !== 'searched' && added.some(couldBecomeOption)) return true
  if (harmless && !added.every((word) => isHarmless(word, harmless))) return true
  // `sed -i *` names the option that makes it no reader.
  const isNamedAsReader =
    !harmless || words.slice(0, named).every((word) => isHarmless(word, harmless))
  return !!operands && isNamedAsReader && !operandsFit(operands, known.args)
}
