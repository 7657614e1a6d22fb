'use client'
import { type ReactElement, useState } from 'react'
import { isRecord, isText, parsed } from '../core/values.ts'
import { clip } from '../core/words/clip.ts'
import { isLongText } from '../core/words/fields.ts'
import { hasHidden } from '../core/words/hidden.ts'
import { Fields } from '../react/fields/fields.tsx'
import { Button } from '../react/internal/button.tsx'
import { textOf } from '../react/text/call-text.ts'
import { cardLabels } from '../react/labels/card-labels.ts'
import { useLabels } from '../react/labels/use-labels.ts'
import { Copyable } from '../react/text/copyable.tsx'
import { marked } from '../react/text/hidden-characters.tsx'

const FIRST_HITS = 4
/** A longer list is shown as text, which folds. */
const MAX_HITS = 200
// oxlint-disable-next-line no-control-regex -- colour codes start with ESC
const COLOUR_CODES = /\u001b\[[\d;]*m/g

/** What a result's view is given. */
export interface ResultProps {
  result: unknown
  args: unknown
}

function webUrl(value: unknown): URL | undefined {
  try {
    return typeof value === 'string' && /^https?:\/\//i.test(value) ? new URL(value) : undefined
  } catch {
    return undefined
  }
}

/** Any result, as text. A terminal's colour codes are dropped, since output decides nothing. */
export function TextResult(props: ResultProps & { label?: 'output' }): ReactElement {
  const t = useLabels(cardLabels)
  const text = textOf(props.result).replace(COLOUR_CODES, '')
  return (
    <div className="tc-result">
      <div className="tc-name">{t(props.label ?? 'result')}</div>
      <Copyable prose className="tc-code tc-output" text={text} />
    </div>
  )
}

/** A result of one line as a field, like the arguments above it. Any other as text. */
export function ShortResult(props: ResultProps): ReactElement {
  const t = useLabels(cardLabels)
  const result = parsed(props.result)
  if (!isText(result) || isLongText(result) || hasHidden(result)) return <TextResult {...props} />
  return <Fields args={{ result }} fields={{ result: { label: t('result') } }} />
}

function Hit({ title, url, snippet }: Record<string, unknown>): ReactElement {
  const link = webUrl(url)
  const text = marked(textOf(title || url), String)
  return (
    <div dir="auto" translate="no">
      {link ? (
        <a className="tc-hit" href={link.href} target="_blank" rel="noopener noreferrer">
          {text}
        </a>
      ) : (
        text
      )}{' '}
      <span className="tc-note">{link?.host}</span>
      <Copyable prose className="tc-prose tc-note" text={textOf(snippet)} />
    </div>
  )
}

/** Search hits. Only an http(s) address becomes a link. */
export function SearchResults(props: ResultProps): ReactElement {
  const t = useLabels(cardLabels)
  const [all, setAll] = useState(false)
  const hits = parsed(props.result)
  const isHit = (hit: unknown): hit is Record<string, unknown> => isRecord(hit) && 'url' in hit
  if (!Array.isArray(hits) || !hits.length || hits.length > MAX_HITS || !hits.every(isHit)) {
    return <TextResult {...props} />
  }
  return (
    <div className="tc-stack">
      {hits.slice(0, all ? undefined : FIRST_HITS).map(({ title, url, snippet }, index) => (
        <Hit key={index} title={title} url={url} snippet={snippet} />
      ))}
      {hits.length > FIRST_HITS && (
        <div className="tc-row">
          <Button intent="quiet" aria-expanded={all} onClick={() => setAll(!all)}>
            {all ? t('showLess') : t('moreResults', hits.length - FIRST_HITS)}
          </Button>
        </div>
      )}
    </div>
  )
}

/** A generated image, from an http(s) or `data:image` address. */
export function ImageResult(props: ResultProps): ReactElement {
  const t = useLabels(cardLabels)
  const [broken, setBroken] = useState<string>()
  const result = parsed(props.result)
  const args = parsed(props.args)
  const url = textOf(isRecord(result) ? result.url : result)
  const source = /^data:image\//i.test(url) ? url : webUrl(url)?.href
  if (!source || source === broken) return <TextResult {...props} />
  const prompt = isRecord(args) ? clip(textOf(args.prompt)) : ''
  return (
    <img
      className="tc-image"
      src={source}
      alt={prompt || t('result')}
      referrerPolicy="no-referrer"
      onError={() => setBroken(source)}
    />
  )
}
