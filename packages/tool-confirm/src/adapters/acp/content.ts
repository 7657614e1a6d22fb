import { isText } from '../../core/values.ts'
import { lines, listOf, recordOf } from '../shared/fields.ts'

/** A change to one file. `oldText` is null where the agent does not say what the file holds. */
export interface Diff {
  path: unknown
  oldText: string | null
  newText: string
}

/** A call's content, by what a card does with it. */
export interface Content {
  texts: string[]
  /** Version 1 sends each file's old and new text. */
  diffs: Diff[]
  /** Version 2 lists the files, with a git patch for some or all of them. */
  changes: unknown[]
  patch?: string
  /** The blocks of any other kind, as they came. */
  others: unknown[]
}

/** Sorts the blocks of a call's `content`. None is left out. */
export function readContent(blocks: unknown): Content {
  const read: Content = { texts: [], diffs: [], changes: [], others: [] }
  for (const block of listOf(blocks)) {
    const { type, content, path, oldText, newText, changes, patch } = recordOf(block)
    const { text } = recordOf(content)
    const { format, text: patchText } = recordOf(patch)
    const isGitPatch = patch == null || (format === 'git_patch' && isText(patchText))
    if (type === 'content' && typeof text === 'string') read.texts.push(text)
    else if (type === 'diff' && typeof newText === 'string') {
      read.diffs.push({ path, oldText: typeof oldText === 'string' ? oldText : null, newText })
    } else if (type === 'diff' && listOf(changes).length > 0 && isGitPatch) {
      read.changes.push(...listOf(changes))
      read.patch = lines(read.patch?.replace(/\n$/, ''), patchText)
    } else read.others.push(block)
  }
  return read
}
