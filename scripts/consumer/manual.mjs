// Follows the links of the installed llms.txt, as a coding agent would.
import { readFileSync } from 'node:fs'

const index = new URL('node_modules/tool-confirm/llms.txt', import.meta.url)
const links = [...readFileSync(index, 'utf8').matchAll(/\]\((.+?)\)/g)]
for (const [, link] of links) readFileSync(new URL(link, index))
console.log(`The manual: ${links.length} pages`)
