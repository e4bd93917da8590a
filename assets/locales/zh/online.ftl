online = 好友联机
online-friend = 好友
online-friend-object = 好友
online-standing = 你 { $own } – { $rival } { $friend }

online-invite = 邀请
online-inviting = 邀请好友
online-inviting-about = 选好玩法，生成邀请码，用任何聊天工具发给好友。
online-your-name = 对方看到的名字是“{ $name }”。可在主界面修改名字。
online-join = 加入
online-joining = 加入好友的比赛
online-joining-about = 复制好友的邀请码，连同整条消息一起复制也可以。
online-paste-and-join = 粘贴并加入
online-paste = 粘贴
online-code-hint = 或在此输入
code-missing = 没有找到邀请码。邀请码以“runoutjoin”开头。
code-damaged = 邀请码不完整或有误，请重新完整复制。
code-newer = 这个邀请码来自更新版本的 Runout。
code-too-long = 文字太多了，请只复制带邀请码的那条消息。

relay = 中继服务器
relay-public = 公共
relay-public-about = 免费的中继帮助两台电脑通过互联网找到对方。它能看到双方的地址，但看不到对局和聊天内容。
relay-own = 自建
relay-own-about = 你自己运行的 iroh 中继。它能看到双方的地址，但看不到对局和聊天内容。
relay-off = 关闭
relay-off-about = 只连接对方的电脑，因此双方须在同一个局域网内。
relay-unfit = 请填写中继的地址，以 https:// 或 http:// 开头。

online-game = 玩法
online-terms = 比赛设置
online-own-table = 房主的自定义球台，{ $length } × { $width } 米
online-shot-clock = 出杆限时
online-seconds = { $seconds } 秒
online-hints = 提示
online-allow-hints = 允许提示
online-allow-hints-about = 双方都允许时，教练才会给出提示。
online-if-both-agree = 双方都允许时开启
online-aids-agreed = 按本场联机比赛的约定
online-make-code = 生成邀请码
online-back = 返回

online-making-code = 正在生成邀请码…
online-awaiting-guest = 把这个邀请码发给好友。
online-code-about = 邀请码只能让一个人加入，其中含有这台电脑的网络地址，请不要公开发布。等待时可以关闭本页，先去打球。
online-no-relay = 没有连上中继，这个邀请码可能只在局域网内有效。
online-copy = 复制邀请码
online-copied = 已复制
online-cancel = 取消
online-dialling = 正在寻找好友的游戏…
online-dialling-about = 对方的游戏须在运行，且邀请仍然有效。若有一方关闭了中继，双方须在同一个局域网内。
online-reading-terms = { $friend }已加入，正在查看比赛设置。
online-invites-you = { $friend }邀请你打一场比赛。
online-accept = 接受

online-connected = 已与{ $friend }连接。
online-offline = 尚未连接。可以从中断处继续。
online-reconnecting = 连接中断，正在重连…
online-reconnect = 重新连接
online-options = 离开…
online-leave = 离开比赛
online-leave-about = 离开后，这场比赛就无法继续了。
online-stay = 留下
online-their-turn = 轮到{ $friend }了。
online-waiting-for = 等待双方准备好…
online-is-ready = { $friend }已准备好继续。
online-wants-rematch = { $friend }想再来一场。
online-out-of-time = { $player }出杆超时。
online-out-of-time-foul = { $player }出杆超时，犯规。

online-left = { $friend }已离开。
online-other-version = 对方的联机版本是 { $theirs }，这里是 { $own }。双方需要使用相同版本的 Runout。
online-wrong-secret = 房主那里没有这个邀请，请对方重新邀请。
online-seat-taken = 这个邀请码已被使用，请对方重新邀请。
online-no-network = 无法使用网络：{ $cause }。
online-breached = 连接已断开，因为对方的游戏发来了{ $breach }。
online-accused = 对方的游戏断开了连接，称这边发送了{ $breach }。
breach-out-of-turn = 不该此时进行的操作
breach-stroke = 不合规的击球
breach-place = 不合规的母球位置
breach-terms = 未经约定或无法进行的比赛设置
breach-commitment = 对已确定操作的改动
breach-out-of-step = 不一致的球局
breach-oversized = 过大的消息
breach-malformed = 格式有误的消息
breach-flood = 过多的消息

chat = { $device ->
    [gamepad] 聊天
   *[other] 聊天 (T)
}
chat-line = { $name }：{ $words }
chat-hint = 输入后按回车发送
chat-mute = 屏蔽
chat-unmute = 取消屏蔽
chat-good-shot = 好球！
chat-unlucky = 可惜
chat-thanks = 谢谢
chat-good-game = 打得好
