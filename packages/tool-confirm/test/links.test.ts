import { existsSync } from 'node:fs'
import { dirname, join, relative, sep } from 'node:path'
import { expect, it } from 'vitest'
import { pages, readPage, root } from './markdown-pages.ts'

const withoutBlocks = (markdown) => markdown.replace(/^ *```[^]*?^ *```$/gm, '')

/** The anchors that GitHub gives a page's headings. A repeated heading gets -1, -2 and so on. */
function anchorsOf(markdown) {
  const slugs = [...withoutBlocks(markdown).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/\]\(.*?\)|[^\p{L}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-'),
  )
  return slugs.map((slug, index) => {
    const repeats = slugs.slice(0, index).filter((earlier) => earlier === slug).length
    return repeats ? `${slug}-${repeats}` : slug
  })
}

function brokenLinks(page, markdown) {
  const prose = withoutBlocks(markdown).replace(/`[^`\n]*`/g, '')
  return [...prose.matchAll(/(?:\]\(|^\[.+\]: )([^\s)]+)/gm)]
    .map(([, link]) => link)
    .filter((link) => {
      if (URL.canParse(link)) return false
      const [path, anchor] = decodeURI(link).split('#')
      const target = join(dirname(page), path)
      if (!existsSync(join(root, target))) return true
      return anchor && !anchorsOf(path ? readPage(target) : markdown).includes(anchor)
    })
}

it.each(pages)('every relative link and anchor in %s resolves', (page) => {
  expect(brokenLinks(page, readPage(page))).toEqual([])
})

it("the manual's contents page, which becomes llms.txt, lists every page", () => {
  const contents = readPage('docs/README.md')
  const listed = (page) => contents.includes(`](${relative('docs', page).replaceAll(sep, '/')})`)
  const manual = pages.filter((page) => page.startsWith('docs') && !page.endsWith('README.md'))
  expect(manual.filter((page) => !listed(page))).toEqual([])
})

it('finds a missing file and a missing anchor', () => {
  const good = ['../README.md#tool-confirm', '#ask-now', '#ask-now-1', 'https://example.com/#a']
  const bad = ['gone.md', '../README.md#gone', '#ask-now-2']
  const links = [...good, ...bad].map((link) => `[\`text\`](${link})`).join(' ')
  expect(brokenLinks('docs/page.md', `# Ask, \`now\`\n## Ask now\n${links}`)).toEqual(bad)
})
