'use client'
import { memo, type ReactElement, useMemo, useState } from 'react'
import {
  type DeclaredArgs,
  type Field,
  type FieldHints,
  hasArguments,
  isLongText,
  itemField,
  membersOf,
  wholeCall,
} from '../../core/words/fields.ts'
import { isContainer, valuesIn } from '../../core/words/values-in.ts'
import { Button } from '../internal/button.tsx'
import { useLabels } from '../labels/use-labels.ts'
import { textOf } from '../text/call-text.ts'
import { Copyable } from '../text/copyable.tsx'
import { Label } from './label.tsx'
import { Scalar } from './scalar.tsx'
import { columnsOf, Table } from './table.tsx'

/** A call with no more values than this shows whole. Of a larger one, each press doubles what is drawn. */
const ROOM = 200
/** A list that folds in any case starts with this many, so that the buttons stay near. */
const SAMPLE = 20
/** What lies deeper has no width left to be indented in, and shows as folded JSON. */
const MAX_DEPTH = 10

interface ValueProps {
  field: Field
  /** How many values it may draw before it folds. */
  room: number
  depth: number
}

/** How many items of a list fit whole. The first is drawn in any case, and folds within. */
function itemsThatFit(items: unknown[], room: number): number {
  let left = room
  const over = items.findIndex((item) => (left -= valuesIn(item, left).length) < 0)
  return over < 0 ? items.length : Math.max(over, room < 1 ? 0 : 1)
}

function Items({ items, ...inner }: Omit<ValueProps, 'field'> & { items: Field[] }): ReactElement {
  const columns = columnsOf(items)
  if (columns) return <Table rows={items} columns={columns} />
  const areChips = !items.some(({ value }) => isContainer(value) || isLongText(value))
  return (
    <div className={areChips ? 'tc-chips' : 'tc-items'}>
      {items.map((item, index) => (
        <div key={index}>
          <Value field={item} {...inner} />
        </div>
      ))}
    </div>
  )
}

function Members({
  members,
  ...inner
}: Omit<ValueProps, 'field'> & { members: Field[] }): ReactElement {
  return (
    <div className="tc-fields">
      {members.map((member) => (
        <div key={member.key} className="tc-field">
          <Label field={member} />
          <Value field={member} {...inner} />
        </div>
      ))}
    </div>
  )
}

/** A list or an object. What does not fit its room folds behind a count. */
function Container({ field, room: given, depth }: ValueProps): ReactElement {
  const t = useLabels()
  const [presses, setPresses] = useState(0)
  const { value } = field
  const isOverlong = Array.isArray(value) && valuesIn(value, given).length > given
  const room = (isOverlong ? Math.min(given, SAMPLE) : given) + (2 ** presses - 1) * ROOM
  const members = useMemo(() => (Array.isArray(field.value) ? [] : membersOf(field)), [field])
  let view: ReactElement
  let folded: number
  if (Array.isArray(value)) {
    const items = Array.from(value.slice(0, itemsThatFit(value, room)), (item) =>
      itemField(field, item),
    )
    view = <Items items={items} room={room} depth={depth + 1} />
    folded = value.length - items.length
  } else {
    const shown = members.slice(0, Math.floor(room))
    // Each list and object gets a share, so that a long one folds none of its neighbours.
    const fits = valuesIn(value, room).length <= room
    const share = fits ? room : room / shown.filter((member) => isContainer(member.value)).length
    view = <Members members={shown} room={share} depth={depth + 1} />
    folded = members.length - shown.length
  }
  return (
    <div className="tc-holder">
      {view}
      {folded > 0 && (
        <Button intent="quiet" onClick={() => setPresses(presses + 1)}>
          {t('moreValues', folded)}
        </Button>
      )}
    </div>
  )
}

function Value(props: ValueProps): ReactElement {
  const { field, depth } = props
  if (!isContainer(field.value)) return <Scalar field={field} />
  // A `Date` has no members, and is sent as its JSON.
  const isOpaque = typeof (field.value as Date).toJSON === 'function'
  if (depth > MAX_DEPTH || isOpaque) return <Copyable text={textOf(field.value)} />
  return Object.keys(field.value).length > 0 ? <Container {...props} /> : <Scalar field={field} />
}

/** Arguments as labelled, typed fields. */
export const Fields = memo(function Fields(
  props: DeclaredArgs & { fields?: FieldHints },
): ReactElement | null {
  const field = wholeCall(props, props.fields)
  return hasArguments(field.value) ? <Value field={field} room={ROOM} depth={0} /> : null
})
