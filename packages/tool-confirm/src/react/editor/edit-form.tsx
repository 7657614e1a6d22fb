'use client'
import { type ReactElement, useContext, useEffect, useId, useMemo, useRef, useState } from 'react'
import { isRecord, parsed } from '../../core/values.ts'
import { clip } from '../../core/words/clip.ts'
import { amountText } from '../../core/words/converted.ts'
import { type Field, itemField, memberField, wholeCall } from '../../core/words/fields.ts'
import { titleOf } from '../../core/words/titles.ts'
import { useApprovalContext } from '../approval/approval-context.ts'
import { placeOfRefusal } from '../approval/place-of-refusal.ts'
import { useDraft } from '../approval/use-draft.ts'
import { Button } from '../internal/button.tsx'
import { useKeptFocus } from '../internal/use-kept-focus.ts'
import { editLabels } from '../labels/edit-labels.ts'
import { useLabels } from '../labels/use-labels.ts'
import { useFailureText } from '../labels/use-reason-text.ts'
import { useKit } from '../provider/context.ts'
import { describeCall, DescribeContext } from '../provider/describe.ts'
import { quotable } from '../text/call-text.ts'
import { type EditNode, jsonNode, loadTree, storeTree, treeOf } from './edit-tree.ts'
import { EditValue } from './edit-value.tsx'
import { EditProblem, findNode, type Path, readNode, valueSoFar } from './read-edit.ts'

const INPUTS = 'textarea, input, select'

/** Focuses a node's input or, for a list or a group, the first within it. */
function focusOn(root: HTMLElement | null, id: string): void {
  const element = root?.querySelector<HTMLElement>(`[id="${id}"]`)
  ;(element?.querySelector<HTMLElement>(`${INPUTS}, button`) ?? element)?.focus()
}

/** The field that a server calls `items.0.qty`. */
function fieldNamed(name: string, call: Field): Field {
  const inner = (field: Field, step: string): Field =>
    /^\d+$/.test(step) ? itemField(field, null) : memberField(field, step, null)
  return name.split('.').reduce(inner, call)
}

/** Why the server refused the edit, if it did, and at which node. */
function useRefusal(call: Field, tree: EditNode): { at: Path; text: string } | undefined {
  const kit = useKit()
  const { approval } = useApprovalContext()
  const why = placeOfRefusal(approval, kit) === 'edit' ? approval.errorWhy : undefined
  const named = why?.values?.field ?? ''
  const { hint, label } = fieldNamed(named, call)
  const { kind, at, isNamed } = findNode(named, tree)
  const values: Record<string, string> = { ...why?.values, field: quotable(label) }
  if (values.limit && kind === 'number') {
    const limit = { value: Number(values.limit), hint }
    values.limit = amountText(limit, kit.wording.locale) ?? values.limit
  }
  const cause = useFailureText({ error: approval.error, errorWhy: why && { ...why, values } })
  // A field that has no input of its own, such as a missing one, must be named.
  const text = isNamed ? cause : kit.t('named', { label: quotable(label), name: cause })
  return why && { at, text: clip(text, 400) }
}

/** A call's fields as inputs, and the button that allows what they hold. The draft outlives any error. */
export function EditForm(props: { choiceId: string; takesFocus: boolean }): ReactElement {
  const kit = useKit()
  const t = useLabels(editLabels)
  const describe = useContext(DescribeContext)
  const { approval, ...described } = useApprovalContext()
  const { declaration } = approval
  const args = approval.args ?? {}
  const [typed, setTyped] = useDraft(approval, 'editText')
  const firstTree = (): EditNode => treeOf(wholeCall({ args, declaration }, described.fields))
  // oxlint-disable-next-line react/exhaustive-deps -- the call's own arguments never change
  const tree = useMemo(() => (typed === undefined ? firstTree() : loadTree(typed)), [typed])
  const isJson = tree.kind === 'json'
  // The currency beside an amount, and the danger, may follow from what was last readable.
  const [lastRead, setLastRead] = useState<unknown>()
  const soFar = describe && (valueSoFar(tree) ?? lastRead)
  const { fields, danger } = soFar
    ? describeCall(describe, { ...approval, args: soFar })
    : described

  const root = useRef<HTMLDivElement>(null)
  const id = useId()
  const busy = approval.status === 'sending'
  // An object, so that the same node can be focused again.
  const [focused, setFocused] = useState(props.takesFocus ? { at: '' } : undefined)
  const focus = (at: Path): void => setFocused({ at })
  const [problem, setProblem] = useState<EditProblem>()
  const call = wholeCall({ args, declaration }, fields)
  const refusal = useRefusal(call, tree)
  const refusedId = refusal && id + refusal.at
  const error = problem ? { at: problem.at, text: t(problem.label, problem.values) } : refusal
  useKeptFocus(root)
  useEffect(() => focused && focusOn(root.current, id + focused.at), [id, focused])
  useEffect(() => (refusedId ? focusOn(root.current, refusedId) : undefined), [refusedId])

  function change(next: EditNode): void {
    // A select and a checkbox cannot be made read-only.
    if (busy) return
    setLastRead(soFar)
    setTyped(storeTree(next))
    setProblem(undefined)
  }

  function withValue(next: (value: unknown) => void): void {
    try {
      next(readNode(tree))
    } catch (thrown) {
      if (!(thrown instanceof EditProblem)) throw thrown
      setProblem(thrown)
      focus(thrown.at)
    }
  }

  function send(value: unknown): void {
    // Arguments that came as JSON text go back in that form.
    const editedArgs = parsed(args) === args ? value : JSON.stringify(value)
    void kit.store.decide(approval, props.choiceId, { editedArgs })
  }

  function switchForm(value: unknown): void {
    const asFields = isJson && isRecord(value)
    change(asFields ? treeOf({ ...call, value }) : jsonNode(value))
  }

  return (
    <>
      <div ref={root} className="tc-stack tc-form" translate="no">
        <EditValue
          form={{ id, busy, error, focus }}
          field={call}
          node={tree}
          at=""
          name={isJson ? t('argumentsJson') : quotable(titleOf(approval))}
          onChange={change}
        />
        {isRecord(parsed(args)) && (
          <Button intent="quiet" busy={busy} onClick={() => withValue(switchForm)}>
            {t(isJson ? 'editAsFields' : 'editAsJson')}
          </Button>
        )}
      </div>
      <Button
        intent={danger || described.danger ? 'danger' : 'primary'}
        className="tc-submit"
        busy={busy}
        onClick={() => withValue(send)}
      >
        {t('allowEdited')}
      </Button>
    </>
  )
}
