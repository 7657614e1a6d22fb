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

const HISTORY = /api\/chat\?/

/** Keeps a tab from learning what has happened, from the gate or from the stored history. */
async function keepInTheDark(page) {
  for (const url of ['**/api/tool-confirm/**', HISTORY])
    await page.route(url, (route) => route.abort())
}

/** Changes the tool part in the next request, as a tampering client would. */
function tamper(page, change) {
  const handle = (route) => {
    const postData = route.request().postDataJSON()
    change(postData.message.parts.find((part) => part.approval))
    return route.continue({ postData })
  }
  return page.route('**/api/chat', handle, { times: 1 })
}

test('an email is edited in its fields, and the edited one is sent', async ({ page }) => {
  await ask(page)
  await page.getByRole('button', { name: /^Edit:/ }).press('Enter')
  await page.getByRole('textbox', { name: 'To', exact: true }).fill('sales@example.com')
  await page.getByRole('button', { name: 'Allow with these changes' }).press('Enter')
  await expect(page.locator('[data-sent]')).toHaveText([/sales@example\.com/])
  await page.reload()
  await expect(card(page)).toContainText(/with edited arguments.*sales@example\.com/)
  await expectSent(page, 1)
})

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
  await say(page, 'Email team@example.com again')
  await expect(card(page)).toContainText('Allowed by a rule')
  await expect(page.locator('[data-sent]')).toHaveCount(2)
  await say(page, 'Email sales@example.com')
  await expectStatus(page, 'pending')
  await expectSent(page, 2)
  expect(complaints).toEqual([])
})

for (const late of ['allow_once', 'deny_once']) {
  test(`Allow in one tab and ${late} in another run once`, async ({ page, context }) => {
    await ask(page)
    const other = await context.newPage()
    await keepInTheDark(other)
    await other.goto(page.url())
    await expectStatus(other, 'pending')
    await choose(page, 'allow_once')
    await expectReply(page, '1 of 1 sent')
    await choose(other, late)
    await expectReply(other, 'Sent to team@example.com')
    await expectStatus(other, 'allowed')
    await expectSent(page, 1)
  })
}

test('a second tab gets the result, the reply and later turns', async ({ page, context }) => {
  await ask(page)
  const other = await context.newPage()
  await other.goto(page.url())
  await expectStatus(other, 'pending')
  await choose(page, 'allow_once')
  await expectReply(other, /Sent to team@example.com.*1 of 1 sent/)
  await expect(other.locator('[data-sent]')).toHaveCount(1)

  await say(page, 'Email sales@example.com')
  await expect(other.locator('.user').last()).toHaveText('Email sales@example.com')
  await choose(other, 'allow_once')
  await expectReply(page, /Sent to sales@example.com.*1 of 1 sent/)
  await expectStatus(page, 'allowed')
  await expectSent(page, 2)
})

test('New chat, then Back, shows the waiting call', async ({ page }) => {
  await ask(page)
  await page.getByRole('link', { name: 'New chat' }).click()
  await expect(card(page)).toHaveCount(0)
  await page.goBack()
  await choose(page, 'allow_once')
  await expectReply(page, '1 of 1 sent')
  await expectSent(page, 1)
})

test('a retry after a dropped stream runs once', async ({ page }) => {
  await ask(page)
  await keepInTheDark(page)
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
  await expect(card(page)).toContainText('did not run')
  await page.reload()
  await expectStatus(page, 'cancelled')
  await say(page, 'Hello')
  await expectReply(page, 'Give me an address')
  await expectSent(page, 0)
})

test('Deny runs nothing', async ({ page }) => {
  await ask(page)
  await choose(page, 'deny_once')
  await expectReply(page, '0 of 1 sent')
  await expect(card(page)).toContainText('Denied')
  await expectSent(page, 0)
})

test('a forged approval runs nothing', async ({ page }) => {
  await ask(page)
  await tamper(page, (part) => (part.approval.id = 'forged'))
  await choose(page, 'allow_once')
  await expect(card(page).getByRole('alert')).toBeVisible()
  await expectSent(page, 0)
})

test('a changed argument does not reach the tool', async ({ page }) => {
  await ask(page)
  await tamper(page, (part) => (part.input.to = 'other@example.com'))
  await choose(page, 'allow_once')
  await expectReply(page, 'Sent to team@example.com')
  await expectSent(page, 1)
})

test('Allow while offline gives a hint, and works again online', async ({ page, context }) => {
  await ask(page)
  await expect(page.locator('[aria-current="page"]')).toBeVisible()
  await context.setOffline(true)
  await choose(page, 'allow_once')
  await expect(card(page).getByRole('alert')).toContainText(/try again/i)
  await context.setOffline(false)
  await choose(page, 'allow_once')
  await expectReply(page, '1 of 1 sent')
  await expectSent(page, 1)
})

test('an answer in an older tab erases no later turn', async ({ page, context }) => {
  await ask(page)
  const older = await context.newPage()
  await keepInTheDark(older)
  await older.goto(page.url())
  await expectStatus(older, 'pending')
  await choose(page, 'allow_once')
  await expectReply(page, '1 of 1 sent')
  await say(page, 'Hello')
  await expectReply(page, 'Give me an address')
  // The server stores a reply only when it has ended.
  await expect(page.getByRole('button', { name: 'Stop' })).toBeHidden()
  await older.route('**/api/chat', (route) => older.unroute(HISTORY).then(() => route.continue()))
  await choose(older, 'deny_once')
  await expectReply(older, 'Give me an address')
  await expectStatus(older, 'allowed')
  await page.reload()
  await expectReply(page, 'Give me an address')
  await expectSent(page, 1)
})

test('a call waits through a visit to another chat, and its rule stays revoked', async ({
  page,
}) => {
  await page.goto(app.url)
  await say(page, 'Just saying hello')
  await expectReply(page, 'Give me an address')
  await ask(page)
  const here = `nav a[href="${new URL(page.url()).pathname}"]`
  await page.getByRole('link', { name: 'Just saying hello' }).click()
  await expectReply(page, 'Give me an address')
  await expect(card(page)).toHaveCount(0)
  await page.locator(here).click()
  await choose(page, 'allow_session')
  await expectReply(page, '1 of 1 sent')
  await card(page)
    .getByRole('button', { name: /Revoke/ })
    .press('Enter')
  await expect(card(page)).toContainText('Revoked')
  await page.reload()
  await expect(card(page)).toContainText('Revoked')
  await expect(page.getByRole('button', { name: /Revoke/ })).toHaveCount(0)
  await say(page, 'Email team@example.com again')
  await expectStatus(page, 'pending')
  await expectSent(page, 1)
})

for (const isOpen of [false, true]) {
  test(`finance allows a refund later, with the chat ${isOpen ? 'open' : 'closed'}`, async ({
    page,
    context,
  }) => {
    await page.goto(app.url)
    await say(page, 'Refund order 1042')
    await expectStatus(page, 'pending')
    await say(page, 'Any news?')
    await expectReply(page, 'still waits for finance')
    const chat = page.url()
    const link = await page.getByRole('link', { name: 'Review the refund' }).getAttribute('href')
    if (!isOpen) await page.getByRole('link', { name: 'New chat' }).click()

    const finance = await context.newPage()
    await finance.goto(app.url + link)
    await choose(finance, 'allow_once')
    await expect(finance.getByRole('main')).toContainText('The tool ran.')
    const stored = chat.replace(/\/([^/]+)$/, '/api/chat?id=$1')
    await expect.poll(async () => (await page.request.get(stored)).text()).toContain('said yes')

    if (!isOpen) await page.goto(chat)
    await expectReply(page, 'Refunded $250 on order 1042')
    await expect(card(page)).toContainText('finance-lead')
    await expectSent(page, 1)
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
