import type { ReasonCode } from '../../core/reasons.ts'

/** Each reason in Simplified Chinese. Model-translated, and not checked by a native speaker. */
export const reasons: Record<ReasonCode, string> = {
  "The server's policy denies this tool.": '此应用不允许使用此工具。',
  "The server's policy denies this call.": '此应用不允许此调用。',
  'The server\'s policy denies calls that match "{pattern}".':
    '此应用不允许类似“{pattern}”的调用。',
  'The review denied it.': '应用检查了此调用并已拒绝。',
  'The review failed:': '应用无法完成检查，为安全起见已拒绝。',
  'This tool is hidden in this run.': '此工具在这里不可用。',
  'It needs approval, and this run has no approver.': '需要批准，但在这里无法询问任何人。',
  'It needs approval, but the model call that made it runs inside another tool, where nobody can be asked.':
    '需要批准，但此调用来自另一个工具内部，无法询问任何人。',
  'The user already denied this same call {times} times. Do not send it again.':
    '同一调用已被拒绝 {times} 次。',
  'The user has blocked this tool for this session, so it did not run.':
    '此工具已在此对话中被阻止，因此未运行。',
  "The user's rules kept changing while it was being checked.": '检查期间规则不断变化。',
  'Too many calls are waiting:': '等待中的调用过多。请先答复其中一些。',
  'The calls that are waiting are too large together:':
    '等待中的调用总大小过大。请先答复其中一些。',
  'The arguments are larger than {limit}.': '此调用过大。',
  'The arguments nest deeper than {limit}.': '此调用过于复杂，无法检查。',
  'The arguments hold more objects and arrays than {limit}.': '此调用包含的内容过多，无法检查。',
  'It was allowed, but was not used in time.': '已允许，但未及时使用。',
  'It was not answered.': '无人答复。',
  "This tool now needs a second person's approval.": '此工具现在需要另一个人批准。',
  'This tool now needs approval for every call.': '此工具现在每次调用都需要批准。',
  'This call now needs approval.': '此调用现在需要批准。',
  'The rule that allowed it was revoked.': '允许此调用的规则已被撤销。',
  'The server process that was waiting for this call is gone.':
    '此调用等待期间，服务器已重启或停止。',
  'The server has no record of this approval.': '服务器没有此批准的记录。',
  'The store lost its record.': '服务器丢失了此调用的记录。',
  'The approval store failed:': '服务器无法访问其记录。',
  'The request could not be shown:': '无法显示请求：',
  'The call was refused, so the tool did not run.': '调用被拒绝，因此工具未运行。',
  'The call was cancelled, so the tool did not run.': '调用已取消，因此工具未运行。',
  'The approval expired, so the tool did not run.': '批准已过期，因此工具未运行。',
  'It has not been approved yet.': '尚未获得批准。',
  'The call is not valid.': '应用无法理解此调用。',
  'The tool is no longer available, so it did not run.': '该工具已不可用，因此未运行。',
  'The turn was stopped.': '回复已停止。',
  'The turn ended first.': '回复已先行结束。',
  'The connection to the chat was closed.': '与对话的连接已关闭。',
  'The server is shutting down.': '服务器当时正在关闭。',
  'The agent withdrew this call.': '智能体已撤回此调用。',
  'It was withdrawn.': '此调用已被撤回。',
  'Who must approve it changed while it waited. Ask again.':
    '等待期间审批人已变更。请重新发起请求。',
  'A newer message took its place.': '已被更新的消息取代。',
  'The tool failed.': '工具运行失败。',
  'Something went wrong on the server.': '服务器出了问题。',
  'The tool ran, but its result cannot be shown.': '工具已运行，但无法显示其结果。',
  'You are not signed in.': '你尚未登录。',
  'Only someone else, with the role {roles}, can allow this call.':
    '只有具有 {roles} 角色的其他人才能允许此调用。',
  'This call cannot be remembered. Use allow_once.': '无法记住此调用。请仅允许一次。',
  'The rule that allowed it is used up.': '允许此调用的规则次数已用完。',
  'This answer takes no reach and no times.': '此回答不能附带范围或次数来记住。',
  'reach must be "tool" or "exact", or name arguments once under any or upTo.':
    '不清楚此规则应适用于什么。',
  'This call has no argument "{name}".': '此调用中没有名为“{name}”的项。',
  '"{name}" and its limit must be numbers, and the limit 0 or more.':
    '“{name}”不能使用该上限。上限只适用于数字，且不小于 0。',
  'This app does not let a rule for this tool reach that far.':
    '此应用不允许为该工具设置范围这么大的规则。',
  'times must be a whole number from 1 to {max}.': '次数必须是 1 到 {max} 之间的整数。',
  'This chat has moved on. Reload it.': '此对话已有新进展。请重新加载。',
  'The answer is for another tool or other arguments than the approval.':
    '你的答复与等待中的调用不符。',
  'The reason is longer than {limit}.': '原因过长。请不要超过 {limit} 个字符。',
  'The body is larger than {limit} allows.': '答复过大，无法发送。',
  'The edited arguments are not valid:': '你的修改无效：',
  'validate refused them': '应用不接受你的修改。',
  'The edited arguments were refused.': '你的修改未被接受。',
  'The review denied them.': '应用检查了你的修改并已拒绝。',
  "They would need a second person's approval.": '修改后将需要另一个人批准。',
  'A second person decides a call as it is.': '由另一个人决定的调用不能修改。',
  'This needs a value.': '此处需要填写。',
  'The tool does not take this argument.': '该工具不接受此参数。',
  'The tool does not take this value.': '该工具不接受此值。',
  'This must be one of {values}.': '必须是 {values} 之一。',
  'This must be at least {limit}.': '不得小于 {limit}。',
  'This must be more than {limit}.': '必须大于 {limit}。',
  'This must be at most {limit}.': '不得大于 {limit}。',
  'This is too short.': '内容太短。',
  'This is too long.': '内容太长。',
  'This call cannot be edited.': '此调用无法编辑。',
  'The request is not valid.': '服务器无法理解此应用的请求。',
  'No reply': '没有收到响应。',
  'Malformed reply to GET {detail}.': '服务器响应的格式不正确。',
  'The thread has moved on.': '对话已有新进展。',
  'The thread is busy.': '对话正忙。',
  'This chat cannot withdraw an earlier request, so it still waits.':
    '此对话无法撤回之前的请求，该请求仍在等待批准。',
  'The resumed run did not finish.': '回复在完成前中断了。',
  'An Allow may already have reached the server. Another answer could run a tool twice, so none is sent. If this chat stays stuck, start a new one.':
    '“允许”可能已送达服务器。再次答复可能使工具运行两次，因此不会发送答复。如果此对话一直无法继续，请开始新对话。',
  'Two calls in this message share one id.': '无法区分此消息中的两个调用。',
  'Nothing was sent: {tool} needs an answer.': '未发送任何内容：{tool} 需要答复。',
  'The edit was not sent: {path} must be of type {type}.':
    '修改未发送：{path} 的类型必须是 {type}。',
  'The edit was not sent: {path} must have "{name}".': '修改未发送：{path} 必须包含“{name}”。',
  'The edit was not sent: {path} must be one of {values}.':
    '修改未发送：{path} 必须是 {values} 之一。',
  'The edit was not sent: {path} is not an argument of this tool.':
    '修改未发送：{path} 不是此工具的参数。',
  'Codex did not say what it would change, so this cannot be allowed.':
    'Codex 未说明将修改什么，因此无法允许。',
  'This app cannot answer this request, only turn it down:': '此应用无法回答该请求，只能拒绝：',
  'The decision is unknown, or is not one that this request offers.': '此调用不接受该答复。',
  'The rules in "{key}" are ignored and left unchanged: {detail}.':
    '无法读取此浏览器中保存的规则。这些规则已被忽略且保持不变。',
  'A rule could not be stored, and ends on reload: {detail}.':
    '有一条规则无法保存，重新加载后将失效。',
  'A rule could not be removed, and returns on reload: {detail}.':
    '有一条规则无法移除，重新加载后将恢复。',
}
