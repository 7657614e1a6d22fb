'use client'
import { memo, type ReactElement, useState } from 'react'
import {
  type DeclaredArgs,
  type Field,
  type FieldHints,
  hasArguments,
  isLongText,
  itemField,
  membersOf,
  ROOM,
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

/** A list that folds in any case starts with this many, so that the buttons stay near. */
const SAMPLE = 20
/** What lies deeper has no width left to be indented in, so it folds, and unfolds into a panel. */
const MAX_DEPTH = 10

interface ValueProps {
  field: Field
  /** How many values it may draw before it folds. */
  room: number
  depth: number
}

/** How many values each of these holds, or 0 for one that no longer fits the room. */
function sizesThatFit(fields: Field[], room: number): number[] {
  return fields.map(({ value }) => {
    const size = valuesIn(value, room).length
    if (size > room) return 0
    room -= size
    return size
  })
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
  room,
  depth,
}: Omit<ValueProps, 'field'> & { members: Field[] }): ReactElement {
  // Those that fit show whole and the others share, so that a long list folds no neighbour.
  const sizes = sizesThatFit(members, room)
  const share = room / sizes.filter((size) => !size).length
  return (
    <div className="tc-fields">
      {members.map((member, index) => (
        <div key={member.key} className="tc-field">
          <Label field={member} />
          <Value field={member} room={sizes[index] || share} depth={depth} />
        </div>
      ))}
    </div>
  )
}

/** A list or an object. What does not fit its room folds behind a count, and a press doubles the room. */
function Container({ field, room: given, depth }: ValueProps): ReactElement {
  const t = useLabels()
  const [presses, setPresses] = useState(0)
  const value = field.value as object
  const isList = Array.isArray(value)
  const isDeep = depth > MAX_DEPTH
  const isOverlong = isList && valuesIn(value, given).length > given
  const room = (isOverlong ? Math.min(given, SAMPLE) : given) + (2 ** presses - 1) * ROOM
  const inner = { room, depth: isDeep ? 1 : depth + 1 }
  let view: ReactElement | undefined
  let folded: number
  if (isDeep && !presses) {
    folded = valuesIn(value).length - 1
  } else if (isList) {
    const first = Array.from(value.slice(0, room), (item) => itemField(field, item))
    // The very first is drawn in any case, and folds within.
    const over = sizesThatFit(first, room).indexOf(0)
    const items = over < 0 ? first : first.slice(0, over || 1)
    view = <Items items={items} {...inner} />
    folded = value.length - items.length
  } else {
    const members = membersOf(field)
    const shown = members.slice(0, room)
    view = <Members members={shown} {...inner} />
    folded = members.length - shown.length
  }
  return (
    <div className={isDeep ? 'tc-holder tc-deep' : 'tc-holder'}>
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
  const { value } = props.field
  // A `Date` has no members, and is sent as its JSON.
  if (typeof (value as Date)?.toJSON === 'function') return <Copyable text={textOf(value)} />
  const hasMembers = isContainer(value) && Object.keys(value).length > 0
  return hasMembers ? <Container {...props} /> : <Scalar field={props.field} />
}

/** Arguments as labelled, typed fields. */
export const Fields = memo(function Fields(
  props: DeclaredArgs & { fields?: FieldHints },
): ReactElement | null {
  const field = wholeCall(props, props.fields)
  return hasArguments(field.value) ? <Value field={field} room={ROOM} depth={0} /> : null
})
