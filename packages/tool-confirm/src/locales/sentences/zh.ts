import type { Sentence } from '../../react/labels/sentences.ts'

/** The fixed sentences in Simplified Chinese. Model-translated, and not checked by a native speaker. */
export const sentences: Record<Sentence, string> = {
  "The server's policy denies this tool.": '服务器策略禁止使用此工具。',
  "The server's policy denies this call.": '服务器策略禁止此调用。',
  'The server\'s policy denies calls that match "{pattern}".':
    '服务器策略禁止与“{pattern}”匹配的调用。',
  'The review denied it.': '审核已拒绝此调用。',
  'The review failed:': '审核失败：',
  'This tool is hidden in this run.': '此工具在本次运行中已隐藏。',
  'It needs approval, and this run has no approver.': '需要批准，但本次运行没有批准人。',
  'It needs approval, but the model call that made it runs inside another tool, where nobody can be asked.':
    '需要批准，但此调用来自另一个工具内部，无法询问任何人。',
  'The user already denied this same call {times} times. Do not send it again.':
    '同一调用已被拒绝 {times} 次。',
  'The user has blocked this tool for this session, so it did not run.':
    '此工具已在此对话中被阻止，因此未运行。',
  "The user's rules kept changing while it was being checked.": '检查期间规则不断变化。',
  'Too many calls are waiting:': '等待中的调用过多：',
  'The calls that are waiting are too large together:': '等待中的调用总大小过大：',
  'The arguments are larger than {limit}.': '参数大小超过 {limit}。',
  'The arguments nest deeper than {limit}.': '参数的嵌套深度超过 {limit}。',
  'The arguments hold more objects and arrays than {limit}.':
    '参数中的对象和数组数量超过 {limit}。',
  'It was allowed, but was not used in time.': '已允许，但未及时使用。',
  'It was not answered.': '无人答复。',
  "This tool now needs a second person's approval.": '此工具现在需要另一个人批准。',
  'This tool now needs approval for every call.': '此工具现在每次调用都需要批准。',
  'This call now needs approval.': '此调用现在需要批准。',
  'The rule that allowed it was revoked.': '允许此调用的规则已被撤销。',
  'The server process that was waiting for this call is gone.': '等待此调用的服务器进程已不存在。',
  'The server has no record of this approval.': '服务器没有此批准的记录。',
  'The store lost its record.': '存储丢失了此记录。',
  'The approval store failed:': '批准存储出错：',
  'The request could not be shown:': '无法显示请求：',
  'The call was refused, so the tool did not run.': '调用被拒绝，因此工具未运行。',
  'The call was cancelled, so the tool did not run.': '调用已取消，因此工具未运行。',
  'The approval expired, so the tool did not run.': '批准已过期，因此工具未运行。',
  'You are not signed in.': '你尚未登录。',
  'Only someone else, with the role {roles}, can allow this call.':
    '只有具有 {roles} 角色的其他人才能允许此调用。',
  'This call cannot be remembered. Use allow_once.': '无法记住此调用。请仅允许一次。',
  'This chat has moved on. Reload it.': '此对话已有新进展。请重新加载。',
  'The answer is for another tool or other arguments than the approval.':
    '答复对应的工具或参数与请求不符。',
  'The reason is longer than {limit}.': '原因的长度超过 {limit}。',
  'The body is larger than {limit} allows.': '答复的大小超过 {limit} 的限制。',
  'The edited arguments are not valid:': '修改后的参数无效：',
  'validate refused them': '应用不接受这些参数。',
  'The edited arguments were refused.': '修改后的参数未被接受。',
  'The review denied them.': '审核已拒绝这些参数。',
  "They would need a second person's approval.": '这些参数需要另一个人批准。',
  'A second person decides a call as it is.': '由另一个人决定的调用不能修改。',
  'No reply': '没有响应',
  'Malformed reply to GET {detail}.': '服务器响应的格式不正确。',
  'The turn was stopped.': '本轮已停止。',
  'The thread has moved on.': '对话已有新进展。',
  'The thread is busy.': '对话正忙。',
  'The resumed run did not finish.': '恢复的运行未完成。',
  'Two calls in this message share one id.': '此消息中有两个调用的 ID 相同。',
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
  'The decision is unknown, or is not one that this request offers.':
    '此决定未知，或不是此请求提供的选项。',
  'The rules in "{key}" are ignored and left unchanged: {detail}.':
    '无法读取“{key}”中的规则。这些规则已被忽略且保持不变。',
  'A rule could not be stored, and ends on reload: {detail}.':
    '有一条规则无法保存，重新加载后将失效。',
  'A rule could not be removed, and returns on reload: {detail}.':
    '有一条规则无法移除，重新加载后将恢复。',
}
