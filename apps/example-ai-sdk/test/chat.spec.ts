import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { expect, test } from '@playwright/test'
import { startApp } from './start-app.ts'

let app
test.beforeAll(async () => {
  app = await startApp()
})
test.afterAll(() => app.stop())

const card = (page) => page.locator('[data-tool-confirm="controls"]').last()
const expectStatus = (page, status) => expect(card(page)).toHaveAttribute('data-status', status)
const expectReply = (page, text) => expect(page.locator('.assistant').last()).toContainText(text)
// By keyboard: the kit ignores a pointer that presses a button just after it appears.
const choose = (page, choice) => card(page).locator(`[data-choice="${choice}"]`).press('Enter')

/** Counts the executions, as the server renders them. */
async function expectSent(page, count) {
  const html = await (await page.request.get(page.url())).text()
  expect(html.match(/<li data-sent=/g) ?? []).toHaveLength(count)
}

async function say(page, text) {
  // A click before hydration would be lost, and text typed before it would be wiped.
  await expect(async () => {
    await page.getByLabel('Message').fill(text)
    await page.getByRole('button', { name: 'Send', exact: true }).click()
    await expect(page.locator('.user').last()).toHaveText(text, { timeout: 2000 })
  }).toPass()
}

async function ask(page, url = app.url) {
  await page.goto(url)
  await say(page, 'Email team@example.com')
  await expectStatus(page, 'pending')
}

/** Changes the tool part in the next request, as a tampering client would. */
function tamper(page, change) {
  const handle = (route) => {
    const postData = route.request().postDataJSON()
    change(postData.messages.at(-1).parts.find((part) => part.approval))
    return route.continue({ postData })
  }
  return page.route('**/api/chat', handle, { times: 1 })
}

test('a waiting call is rendered on the server, hydrates cleanly and runs once', async ({
  page,
}) => {
  const complaints = []
  page.on('pageerror', (error) => complaints.push(error.message))
  page.on(
    'console',
    (line) => ['error', 'warning'].includes(line.type()) && complaints.push(line.text()),
  )
  await ask(page)
  expect(await (await page.reload()).text()).toContain('Send an email')
  await choose(page, 'allow_session')
  await expectReply(page, '1 of 1 sent')
  await say(page, 'Email sales@example.com')
  await expect(card(page)).toContainText('Allowed by a rule')
  await expect(page.locator('[data-sent]')).toHaveCount(2)
  expect(complaints).toEqual([])
})

for (const late of ['allow_once', 'deny_once']) {
  test(`Allow in one tab and ${late} in another run once`, async ({ page, context }) => {
    await ask(page)
    const other = await context.newPage()
    await other.goto(page.url())
    await expectStatus(other, 'pending')
    await choose(page, 'allow_once')
    await expectReply(page, '1 of 1 sent')
    await choose(other, late)
    await expectReply(other, '1 of 1 sent')
    await expectStatus(other, 'allowed')
    await expectSent(page, 1)
  })
}

test('a retry after a dropped stream runs once', async ({ page }) => {
  await ask(page)
  await page.route('**/api/chat', (route) => route.fetch().then(() => route.abort()), { times: 1 })
  await choose(page, 'allow_once')
  await expect(card(page).getByRole('alert')).toContainText('may have run')
  await expectSent(page, 1)
  await choose(page, 'allow_once')
  await expectReply(page, 'Sent to team@example.com')
  await expectSent(page, 1)
})

test('a replayed request runs once', async ({ page }) => {
  await ask(page)
  const resume = page.waitForRequest('**/api/chat')
  await choose(page, 'allow_once')
  await expectReply(page, '1 of 1 sent')
  expect(await (await page.request.fetch(await resume)).text()).toContain(
    'Sent to team@example.com',
  )
  await expectSent(page, 1)
})

test('Stop runs nothing, and the next turn works', async ({ page }) => {
  await ask(page)
  await page.getByRole('button', { name: 'Stop' }).click()
  await expectStatus(page, 'cancelled')
  await say(page, 'Hello')
  await expectReply(page, 'Give me an address')
  await expectSent(page, 0)
})

const refusals = [
  ['Deny', 'deny_once', () => {}],
  ['a forged approval', 'allow_once', (part) => (part.approval.id = 'forged')],
  ['a changed argument', 'allow_once', (part) => (part.input.to = 'other@example.com')],
] as const

for (const [name, choice, change] of refusals) {
  test(`${name} runs nothing`, async ({ page }) => {
    await ask(page)
    await tamper(page, change)
    await choose(page, choice)
    await expectReply(page, '0 of 1 sent')
    await expect(card(page)).toContainText(/Denied|Cancelled/)
    await expectSent(page, 0)
  })
}

test('the environment can name an OpenAI-compatible endpoint', async ({ page }) => {
  const requests = []
  const input = JSON.stringify({ to: 'team@example.com', subject: 'Hi', body: 'Hello' })
  const call = { index: 0, id: 'call_0', function: { name: 'send_email', arguments: input } }
  const endpoint = createServer((request, response) => {
    void json(request).then(({ model, messages }) => {
      const last = messages.at(-1)
      requests.push([request.url, request.headers.authorization, model, last.role])
      const choice =
        last.role === 'tool'
          ? { delta: { content: `The tool said: ${last.content}` }, finish_reason: 'stop' }
          : { delta: { tool_calls: [call] }, finish_reason: 'tool_calls' }
      response.writeHead(200, { 'content-type': 'text/event-stream' })
      response.end(`data: ${JSON.stringify({ choices: [choice] })}\n\ndata: [DONE]\n\n`)
    })
  })
  await once(endpoint.listen(0, '127.0.0.1'), 'listening')
  const real = await startApp({
    OPENAI_BASE_URL: `http://127.0.0.1:${endpoint.address().port}/v1`,
    OPENAI_MODEL: 'small',
    OPENAI_API_KEY: 'test-key',
  })
  try {
    await ask(page, real.url)
    await choose(page, 'allow_once')
    await expectReply(page, 'The tool said: Sent to team@example.com')
    await expectSent(page, 1)
    expect(requests).toEqual(
      ['user', 'tool'].map((role) => ['/v1/chat/completions', 'Bearer test-key', 'small', role]),
    )
  } finally {
    real.stop()
    endpoint.close()
  }
})
