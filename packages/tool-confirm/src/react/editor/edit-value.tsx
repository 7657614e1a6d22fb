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
import { EditBox } from './edit-box.tsx'
import { blankNode, type EditNode, emptied, isNull, nullNode, requiredIn } from './edit-tree.ts'
import { notationOf } from './notation.ts'
import type { Path } from './read-edit.ts'

/** How many of a schema's unused fields are offered. */
const MAX_OFFERED = 100

/** What all the inputs of one edit share. */
export interface Form {
  busy: boolean
  /** The id of a node's element. */
  idOf: (at: Path) => string
  /** The one error on show. */
  error?: { at: Path; text: string }
  /** Moves focus to a node, once it is drawn. */
  focus: (at: Path) => void
}

interface EditValueProps {
  form: Form
  /** The value as the call has it. What it now is, only `node` says. */
  field: Field
  node: EditNode
  at: Path
  /** Its accessible name, which says where in the call it is. */
  name: string
  onChange: (node: EditNode) => void
}

/** The props of a node's child, and the ways to add and remove one. */
interface Children {
  propsAt: (index: number) => Omit<EditValueProps, 'field' | 'name'>
  add: (added: EditNode) => void
  remove: (index: number) => void
}

function childrenOf({ form, node, at, onChange }: EditValueProps): Children {
  const { nodes } = node
  return {
    propsAt: (index: number) => ({
      form,
      node: nodes[index]!,
      at: [...at, index],
      onChange: (next: EditNode) => onChange({ ...node, nodes: nodes.with(index, next) }),
    }),
    remove: (index: number) => onChange({ ...node, nodes: nodes.toSpliced(index, 1) }),
    add: (added: EditNode) => {
      onChange({ ...node, nodes: [...nodes, added] })
      form.focus([...at, nodes.length])
    },
  }
}

function Remove(props: { name: string; busy: boolean; onClick: () => void }): ReactElement {
  const { name, ...button } = props
  const t = useLabels(editLabels)
  const label = t('named', { label: t('removeValue'), name })
  return (
    <Button intent="quiet" aria-label={label} title={t('removeValue')} {...button}>
      ×
    </Button>
  )
}

function EditList(props: EditValueProps): ReactElement {
  const { form, field, node, name } = props
  const t = useLabels(editLabels)
  const { propsAt, add, remove } = childrenOf(props)
  const item = itemField(field, Array.isArray(field.value) ? field.value[0] : null)
  const last = node.nodes.at(-1)
  return (
    <>
      {node.nodes.map((_, index) => (
        <div key={index} className="tc-editable">
          <EditValue {...propsAt(index)} field={item} name={`${name} ${index + 1}`} />
          <Remove name={`${name} ${index + 1}`} busy={form.busy} onClick={() => remove(index)} />
        </div>
      ))}
      <Button
        intent="quiet"
        className="tc-add"
        about={name}
        busy={form.busy}
        onClick={() => add(last ? emptied(last) : blankNode(item))}
      >
        {t('addItem')}
      </Button>
    </>
  )
}

function inPlaceOf({ key, place }: EditNode, next: EditNode): EditNode {
  return { ...next, key, place }
}

/** A `null` where a list, a group or a checkbox can be. */
function EditNone({ form, field, node, at, name, onChange }: EditValueProps): ReactElement {
  const t = useLabels(editLabels)
  function fillIn(): void {
    onChange(inPlaceOf(node, blankNode(field)))
    form.focus([...at])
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

function EditGroup(props: EditValueProps): ReactElement {
  const { form, field, node, at, name } = props
  const t = useLabels(editLabels)
  const { propsAt, add, remove } = childrenOf(props)
  const { properties } = field.schema
  const keys = node.nodes.map(({ key }) => key!)
  const declared = isRecord(properties) ? Object.keys(properties) : []
  const unused = declared.filter((key) => !keys.includes(key)).slice(0, MAX_OFFERED)
  const fields = toldApart(
    [...keys, ...unused].map((key) => memberField(field, key, memberOf(field.value, key))),
  )
  const required = requiredIn(field.schema)
  const inOrder = [...keys.keys()].sort((a, b) => node.nodes[a]!.place! - node.nodes[b]!.place!)
  const labelOf = ({ label }: Field): string => quotable(label)

  function addField(added: Field): void {
    const place = Math.max(0, ...node.nodes.map((one) => one.place!)) + 1
    add({ ...blankNode(added), key: added.key, place })
  }

  return (
    <div className="tc-fields">
      {inOrder.map((index) => {
        const member = fields[index]!
        const child = propsAt(index)
        const fullName = at.length > 0 ? `${name}, ${labelOf(member)}` : labelOf(member)
        const isOptional = declared.length > 0 && !required.includes(member.key)
        const isClearable = takesNull(member.schema) && !isNull(child.node)
        const clear = (): void => child.onChange(inPlaceOf(child.node, nullNode(member)))
        // By the call's own text, so that no box moves while it is typed in.
        const isWide = isLongText(member.value) || holdsGroups(child.node)
        return (
          <div key={member.key} className="tc-field">
            <label className="tc-name" htmlFor={form.idOf(child.at)} title={member.key}>
              {labelOf(member)}
            </label>
            <div className={isWide ? 'tc-editable tc-wide' : 'tc-editable'}>
              <EditValue {...child} field={member} name={fullName} />
              {(isOptional || isClearable) && (
                <Remove
                  name={fullName}
                  busy={form.busy}
                  onClick={isOptional ? () => remove(index) : clear}
                />
              )}
            </div>
          </div>
        )
      })}
      {unused.length > 0 && (
        <select
          className="tc-input tc-add"
          aria-label={at.length > 0 ? t('named', { label: t('addField'), name }) : t('addField')}
          value=""
          onKeyDown={keepEnter}
          onChange={({ target }) => addField(fields[Number(target.value)]!)}
        >
          <option value="">{t('addField')}</option>
          {unused.map((key, index) => (
            <option key={key} value={keys.length + index}>
              {labelOf(fields[keys.length + index]!)}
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
export function EditValue(props: EditValueProps): ReactElement {
  const { form, field, node, at, name, onChange } = props
  const id = form.idOf(at)
  const error = form.error && form.idOf(form.error.at) === id ? form.error.text : undefined
  // A schema speaks of the number's own unit, such as cents, which is not the box's.
  const isScaled = node.kind === 'number' && notationOf(field.hint).scale !== 1
  const help = at.length > 0 && !isScaled && quotable(oneLine(field.schema.description))
  const describedBy = error || help ? `${id}-note` : undefined
  const Container = CONTAINERS[node.kind]
  return (
    <div className="tc-holder" id={Container ? id : undefined}>
      {Container ? (
        <Container {...props} />
      ) : (
        <EditBox
          field={field}
          node={node}
          busy={form.busy}
          attributes={{
            id,
            'aria-label': name,
            'aria-invalid': !!error,
            'aria-describedby': describedBy,
          }}
          onChange={onChange}
        />
      )}
      <Alert id={describedBy}>{error}</Alert>
      {help && !error && (
        <div id={describedBy} className="tc-note">
          {help}
        </div>
      )}
    </div>
  )
}
