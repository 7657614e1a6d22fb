import { Fragment, type ReactNode } from 'react'
import { marked } from '../react/text/hidden-characters.tsx'

/** Longer text is drawn plain. */
const MAX_LENGTH = 20_000

const QUOTED = /"(?:\\.|[^"\\\n])*"|'[^'\n]*'/.source
const COMMENT = /(?<!\S)#.*/.source
const KEYWORDS =
  'and as async await break class const continue def del elif else except export False finally for from function if import in is lambda let None not or pass raise return True try while with yield'

function grammar(keyword: RegExp, literal: RegExp): RegExp {
  return new RegExp(`(${QUOTED})|(${COMMENT})|(${keyword.source})|(${literal.source})`, 'g')
}

const GRAMMARS = {
  shell: grammar(/(?<=(?:^|[\n;|&(]) {0,8})[\w./-]+|[;|&<>`]+|\$\(/, /(?<!\S)--?[\w-]+|\$\w+/),
  code: grammar(new RegExp(`\\b(?:${KEYWORDS.replaceAll(' ', '|')})\\b`), /\b\d[\d._]*/),
}
const STYLES = ['', 'tc-string', 'tc-comment', 'tc-keyword', 'tc-literal']

/** Text with its strings, comments, keywords and literals tinted. No character is lost or added. */
export function highlight(text: string, language: keyof typeof GRAMMARS): ReactNode {
  if (text.length > MAX_LENGTH) return marked(text)
  // Each token gives the plain text before it, and then one piece for each style.
  return text.split(GRAMMARS[language]).map((piece, index) => {
    const style = STYLES[index % STYLES.length]
    if (!piece) return null
    if (!style) return <Fragment key={index}>{marked(piece)}</Fragment>
    return (
      <span key={index} className={style}>
        {marked(piece)}
      </span>
    )
  })
}
