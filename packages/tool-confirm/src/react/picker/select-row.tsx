'use client'
import { type ReactElement, type ReactNode, useId } from 'react'

interface SelectRowProps<Value> {
  label: string
  /** The label is a call's own word, which no browser may translate. */
  isVerbatim?: boolean
  value: Value
  options: [value: Value, text: string][]
  onChange: (value: Value) => void
  /** What follows the select. */
  children?: ReactNode
}

/** One line of the picker: a label and a select. */
export function SelectRow<Value>(props: SelectRowProps<Value>): ReactElement {
  const { label, isVerbatim, value, options, onChange, children } = props
  const id = useId()
  return (
    <>
      <label htmlFor={id} className="tc-name" translate={isVerbatim ? 'no' : undefined}>
        {label}
      </label>
      <div className="tc-row">
        <select
          id={id}
          className="tc-input"
          value={String(value)}
          disabled={options.length < 2}
          onChange={({ target }) => onChange(options[target.selectedIndex]![0])}
        >
          {options.map(([option, text]) => (
            <option key={String(option)} value={String(option)}>
              {text}
            </option>
          ))}
        </select>
        {children}
      </div>
    </>
  )
}
