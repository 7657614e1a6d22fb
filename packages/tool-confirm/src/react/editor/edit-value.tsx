'use client'
import type { ReactElement } from 'react'
import { isRecord } from '../../core/values.ts'
import { oneLine } from '../../core/words/clip.ts'
import {
  type Field,
  isLongText,
  itemField,
  memberField,
  toldApart,
} from '../../core/words/fields.ts'
import { takesNull } from '../../core/words/options.ts'
import { memberOf } from '../../core/words/schema.ts'
import { Alert } from '../internal/alert.tsx'
import { Button } from '../internal/button.tsx'
import { keepEnter } from '../internal/textarea.tsx'
import { editLabels } from '../labels/edit-labels.ts'
import { useLabels } from '../labels/use-labels.ts'
import { quotable } from '../text/call-text.ts'
import { EditBox, type EditProps } from './edit-box.tsx'
import { blankNode, type EditNode, emptied, isNull, nullNode, requiredIn } from './edit-tree.ts'
import { scaleOf } from './notation.ts'

/** How many of a schema's unused fields are offered. */
const MAX_OFFERED = 100

/** The props of a node's child. */
function childAt(props: EditProps, index: number): EditProps {
  const { node, at, onChange } = props
  const replace = (next: EditNode): void =>
    onChange({ ...node, nodes: node.nodes.with(index, next) })
  return { ...props, node: node.nodes[index]!, at: `${at}-${index}`, onChange: replace }
}

function addChild({ form, node, at, onChange }: EditProps, added: EditNode): void {
  onChange({ ...node, nodes: [...node.nodes, added] })
  form.focus(`${at}-${node.nodes.length}`)
}

function removeChild({ node, onChange }: EditProps, index: number): void {
  onChange({ ...node, nodes: node.nodes.toSpliced(index, 1) })
}

/** One value of a list or a group, and the button that removes it, if it can go. */
function Entry(props: EditProps & { isWide?: boolean; onRemove?: () => void }): ReactElement {
  const { isWide, onRemove, ...value } = props
  const t = useLabels(editLabels)
  const label = t('named', { label: t('removeValue'), name: value.name })
  const button = { title: t('removeValue'), busy: value.form.busy, onClick: onRemove }
  return (
    <div className={isWide ? 'tc-editable tc-wide' : 'tc-editable'}>
      <EditValue {...value} />
      {onRemove && (
        <Button intent="quiet" aria-label={label} {...button}>
          ×
        </Button>
      )}
    </div>
  )
}

function EditList(props: EditProps): ReactElement {
  const { form, field, node, name } = props
  const t = useLabels(editLabels)
  const item = itemField(field, Array.isArray(field.value) ? field.value[0] : null)
  const last = node.nodes.at(-1)
  const addRow = (): void => addChild(props, last ? emptied(last) : blankNode(item))
  return (
    <>
      {node.nodes.map((_, index) => {
        const row = { ...childAt(props, index), field: item, name: `${name} ${index + 1}` }
        return <Entry key={index} {...row} onRemove={() => removeChild(props, index)} />
      })}
      <Button intent="quiet" className="tc-add" about={name} busy={form.busy} onClick={addRow}>
        {t('addItem')}
      </Button>
    </>
  )
}

function inPlaceOf({ key, place }: EditNode, next: EditNode): EditNode {
  return { ...next, key, place }
}

/** A `null` where a list, a group or a checkbox can be. */
function EditNone({ form, field, node, at, name, onChange }: EditProps): ReactElement {
  const t = useLabels(editLabels)
  function fillIn(): void {
    onChange(inPlaceOf(node, blankNode(field)))
    form.focus(at)
  }
  return (
    <div className="tc-row">
      <i className="tc-empty">{t('noValue')}</i>
      <Button intent="quiet" className="tc-add" about={name} busy={form.busy} onClick={fillIn}>
        {t('fillIn')}
      </Button>
    </div>
  )
}

function holdsGroups({ kind, nodes }: EditNode): boolean {
  return kind === 'group' || nodes.some(holdsGroups)
}

function EditGroup(props: EditProps): ReactElement {
  const { form, field, node, at, name } = props
  const t = useLabels(editLabels)
  const { properties } = field.schema
  const keys = node.nodes.map(({ key }) => key!)
  const declared = isRecord(properties) ? Object.keys(properties) : []
  const unused = declared.filter((key) => !keys.includes(key)).slice(0, MAX_OFFERED)
  const fields = toldApart(
    [...keys, ...unused].map((key) => memberField(field, key, memberOf(field.value, key))),
  )
  const required = requiredIn(field.schema)
  const inOrder = [...keys.keys()].sort((a, b) => node.nodes[a]!.place! - node.nodes[b]!.place!)

  function addField(added: Field): void {
    const place = Math.max(0, ...node.nodes.map((one) => one.place!)) + 1
    addChild(props, { ...blankNode(added), key: added.key, place })
  }

  function drawMember(index: number): ReactElement {
    const member = fields[index]!
    const label = quotable(member.label)
    const child = {
      ...childAt(props, index),
      field: member,
      name: at ? `${name}, ${label}` : label,
    }
    const isOptional = declared.length > 0 && !required.includes(member.key)
    const isClearable = takesNull(member.schema) && !isNull(child.node)
    const clear = (): void => child.onChange(inPlaceOf(child.node, nullNode(member)))
    const onRemove = isOptional ? () => removeChild(props, index) : isClearable ? clear : undefined
    // By the call's own text, so that no box moves while it is typed in.
    const isWide = isLongText(member.value) || holdsGroups(child.node)
    return (
      <div key={member.key} className="tc-field">
        <label className="tc-name" htmlFor={form.id + child.at} title={member.key}>
          {label}
        </label>
        <Entry {...child} isWide={isWide} onRemove={onRemove} />
      </div>
    )
  }

  return (
    <div className="tc-fields">
      {inOrder.map(drawMember)}
      {unused.length > 0 && (
        <select
          className="tc-input tc-add"
          aria-label={at ? t('named', { label: t('addField'), name }) : t('addField')}
          value=""
          onKeyDown={keepEnter}
          onChange={({ target }) => addField(fields[Number(target.value)]!)}
        >
          <option value="">{t('addField')}</option>
          {unused.map((key, index) => (
            <option key={key} value={keys.length + index}>
              {quotable(fields[keys.length + index]!.label)}
            </option>
          ))}
        </select>
      )}
    </div>
  )
}

const CONTAINERS: Partial<Record<EditNode['kind'], typeof EditGroup>> = {
  group: EditGroup,
  list: EditList,
  none: EditNone,
}

/** The inputs for one value, with its error or else what its schema says about it. */
export function EditValue(props: EditProps): ReactElement {
  const { form, field, node, at } = props
  const error = form.error?.at === at && form.error.text
  // A schema speaks of the number's own unit, such as cents, which is not the box's.
  const isScaled = node.kind === 'number' && scaleOf(field.hint) !== 1
  const help = at && !isScaled && quotable(oneLine(field.schema.description))
  const noteId = error || help ? `${form.id}${at}-note` : undefined
  const Container = CONTAINERS[node.kind]
  return (
    <div className="tc-holder" id={Container && form.id + at}>
      {Container ? <Container {...props} /> : <EditBox {...props} noteId={noteId} />}
      <Alert id={noteId}>{error}</Alert>
      {help && !error && (
        <div id={noteId} className="tc-note">
          {help}
        </div>
      )}
    </div>
  )
}
