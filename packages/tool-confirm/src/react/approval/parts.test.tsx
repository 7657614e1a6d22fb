import { act, render, screen, waitFor } from '@testing-library/react'
import { userEvent as user } from '@testing-library/user-event'
import { createRef, forwardRef } from 'react'
import { createPortal } from 'react-dom'
import { expect, test, vi } from 'vitest'
import { button, command, panel, scope, setUp } from '../../../test/react-kit.tsx'
import { PendingApprovals, useApprovalShortcuts } from '../../index.ts'
import * as Approval from '../../parts/index.ts'

const HostButton = forwardRef((props, ref) => <button tabIndex={0} {...props} ref={ref} />)
const inRoot = (parts) => (
  <Approval.Root scope={scope} approvalId="a">
    {parts}
  </Approval.Root>
)
const drawnParts = () => [...panel('a').children].map((element) => element.dataset.part)
const everyPart = [
  Approval.Preview,
  Approval.Notices,
  Approval.Choices,
  Approval.Covers,
  Approval.More,
  Approval.Reason,
  Approval.Progress,
  Approval.Record,
]

test('a part with nothing to show draws nothing', async () => {
  const { ask, run, container } = setUp(inRoot(everyPart.map((Part, n) => <Part key={n} />)))
  expect(container).toBeEmptyDOMElement()
  await ask(command('a', 'ls', { choices: [{ id: 'yes', effect: 'allow' }] }))
  expect(drawnParts()).toEqual(['preview', 'choices'])
  act(() => run.close('cancelled'))
  expect(drawnParts()).toEqual(['preview', 'record'])
})

test.each(everyPart.map((Part, n) => [n, Part]))(
  'part %i is one element, and takes render, className, ref and its own props',
  async (_n, Part) => {
    const [ref, renderRef] = [createRef(), createRef()]
    const { ask } = setUp(
      inRoot(
        <Part
          ref={ref}
          className="given"
          title="Hi"
          render={<section ref={renderRef} className="own" />}
        />,
      ),
    )
    const outcome = Part === Approval.Record ? { status: 'denied' } : undefined
    const more = { repeat: true, expiresInMs: 30_000, accepts: { reason: true }, outcome }
    await ask(command('a', 'ls', more))
    expect([...panel('a').children]).toEqual([ref.current])
    expect(renderRef.current).toBe(ref.current)
    expect(ref.current.matches('section[class="own given"][title="Hi"]')).toBe(true)
  },
)

test('a Choice keeps its label, name, guard and answer on a host’s button', async () => {
  const onClick = vi.fn()
  const host = (
    <HostButton aria-label="Go" onClick={onClick}>
      Go
    </HostButton>
  )
  const { ask, sent } = setUp(inRoot(<Approval.Choice id="allow_once" render={host} />), {
    armDelayMs: 60_000,
  })
  await ask(command('a', 'ls'))
  const allow = button('Allow: terminal ls')
  expect(allow).toHaveTextContent('Allow')
  expect(allow).toHaveAttribute('data-arming')
  await user.click(allow)
  expect([sent(), onClick.mock.calls.length]).toEqual([['a allow_once'], 1])
  expect(panel('a')).toHaveFocus()
})

test('render and className can be functions of the approval', async () => {
  const deny = (
    <Approval.Choice
      id="deny_once"
      className={({ approval }) => approval.status}
      render={(props, { approval }) => <HostButton {...props} title={approval.toolName} />}
    >
      No
    </Approval.Choice>
  )
  await setUp(inRoot(deny)).ask(command('a', 'ls'))
  expect(button('No: terminal ls').matches('.pending[title="terminal"]')).toBe(true)
})

test('a Choice in a portal claims the call, takes the shortcut and hands focus to Root', async () => {
  function Footer() {
    useApprovalShortcuts()
    return createPortal(<Approval.Choices />, document.body)
  }
  const { ask, sent } = setUp(
    <>
      {inRoot(<Footer />)}
      <PendingApprovals />
    </>,
    { armDelayMs: 0 },
  )
  await ask(command('a', 'ls'))
  button('Deny: terminal ls').focus()
  await user.keyboard('{Control>}{Shift>}[Enter]')
  expect(sent()).toEqual(['a allow_once'])
  expect(panel('a')).toHaveFocus()
})

test.each([
  ['no Choice', <Approval.Preview key="preview" />],
  ['a Choice that is not offered', <Approval.Choice key="choice" id="accept" />],
  ['hidden Choices', <Approval.Choices key="choices" hidden />],
])('PendingApprovals draws a call whose Root has %s', async (_name, parts) => {
  await setUp(
    <>
      {inRoot(parts)}
      <PendingApprovals />
    </>,
  ).ask(command('a', 'ls'))
  await waitFor(() => expect(screen.getAllByRole('button', { name: /^Allow:/ })).toHaveLength(1))
})

test('a part outside Root says so', () => {
  expect(() => render(<Approval.Covers />)).toThrow('<Approval.Root>')
})
