import { expect, it } from 'vitest'
import { builtTexts, manifest, packageFolder, readText } from './built.ts'

const withoutComments = (text) =>
  text.replaceAll(/\/\*[^]*?\*\/|^\/\/.*/gm, '').replaceAll(/^\s*\n/gm, '')
const unique = (items) => [...new Set<string>(items)].sort()
const matches = (texts, pattern) => unique(texts.flatMap((text) => text.match(pattern) ?? []))

function exportsOf(path) {
  const text = readText(packageFolder, path.replace(/\.js$/, '.d.ts'))
  const listed = [...text.matchAll(/^export (?:type )?\{([^}]*)\}/gm)].flatMap(([, names]) =>
    names.split(',').map((name) => name.trim()),
  )
  const declared = [...text.matchAll(/^export (?:declare )?\w+ (\w+)/gm)].map(([, name]) => name)
  return unique([...listed, ...declared].filter(Boolean))
}

/** Sorted, so that moving a declaration to another file changes nothing. */
function declarations() {
  const all = builtTexts('.d.ts').flatMap((text) => withoutComments(text).split(/^(?=\w)/m))
  return unique(
    all
      .filter((one) => !/^(import |export (type )?\{)/.test(one))
      .map((one) => one.replace(/^(export )?(declare )?/, '').trim()),
  )
}

it('has the public API of the snapshot', async () => {
  const entries = Object.entries<string>(manifest.exports).map(
    ([name, path]) =>
      `${name.replace('.', 'tool-confirm')}${path.endsWith('.js') ? `: ${exportsOf(path).join(', ')}` : ''}`,
  )
  const sections = {
    Entries: entries,
    'Data attributes': matches(builtTexts('.js'), /"data-[\w-]+"(: "[\w-]+")?/g),
    'CSS variables': matches(builtTexts('.css'), /--tc-[\w-]+/g),
    Declarations: declarations(),
  }
  const report = Object.entries(sections).map(
    ([title, lines]) => `# ${title}\n\n${lines.join('\n')}\n`,
  )
  await expect(report.join('\n')).toMatchFileSnapshot('../../public-api.txt')
})
