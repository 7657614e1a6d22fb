import type { ReactElement } from 'react'
import { isRecord } from '../../core/values.ts'
import { type Field, isLongText, memberField, membersOf } from '../../core/words/fields.ts'
import { memberOf } from '../../core/words/schema.ts'
import { isContainer } from '../../core/words/values-in.ts'
import { quotable } from '../text/call-text.ts'
import { Label } from './label.tsx'
import { Scalar } from './scalar.tsx'

/** A list of wider objects is drawn as groups. */
const MAX_COLUMNS = 6
/** About how many characters of a table a phone holds, and what the gap between two columns takes. */
const NARROW = 42
const GAP = 3

function isRow(value: unknown): value is Record<string, unknown> {
  return (
    isRecord(value) && !Object.values(value).some((cell) => isContainer(cell) || isLongText(cell))
  )
}

/** The columns of a list of like objects, if it can be a table. */
export function columnsOf(rows: Field[]): Field[] | undefined {
  const values = rows.map(({ value }) => value)
  if (values.length === 0 || !values.every(isRow)) return undefined
  const everyKey = Object.fromEntries(values.flatMap(Object.keys).map((key) => [key, null]))
  const columns = membersOf({ ...rows[0]!, value: everyKey })
  const areAlike = values.every((row) => Object.keys(row).length * 2 > columns.length)
  return areAlike && columns.length <= MAX_COLUMNS ? columns : undefined
}

/** A list of like objects. A cell is blank where its object lacks the member. */
export function Table({ rows, columns }: { rows: Field[]; columns: Field[] }): ReactElement {
  const widthOf = ({ key, label }: Field): number =>
    Math.max(label.length, ...rows.map(({ value }) => String(memberOf(value, key)).length))
  const isBroad = columns.reduce((sum, column) => sum + widthOf(column) + GAP, -GAP) > NARROW
  return (
    <table className={isBroad ? 'tc-table tc-broad' : 'tc-table'}>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column.key}>
              <Label field={column} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            {columns.map(({ key, label }) => {
              const cell = memberField(row, key, memberOf(row.value, key))
              return (
                <td key={key} data-label={quotable(label)}>
                  {cell.value !== undefined && <Scalar field={cell} />}
                </td>
              )
            })}
          </tr>
        ))}
      </tbody>
    </table>
  )
}
