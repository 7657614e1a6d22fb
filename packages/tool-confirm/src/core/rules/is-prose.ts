import { wordsOf } from './names.ts'

/** Not `old_text` or `page_title`, which say where to write. */
const PROSE_NAME =
  /^((new|plain|rich|html|text|body|message|e?mail|comment|reply|note|issue|task|event) )?(body|text|title|subject|content|message|comment|description|summary|notes?|markdown|html)$/

/** Two words, or a phrase in a script that has no blanks. */
const WORDS = /\S\s+\S|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{6}/u

/** Whether an argument is text for people to read. */
export function isProse(name: string, value: unknown): boolean {
  return typeof value === 'string' && PROSE_NAME.test(wordsOf(name)) && WORDS.test(value)
}
