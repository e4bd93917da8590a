practice-prompt = { $device ->
    [touch] 拖动球来摆放，拖动台面来瞄准，拉球杆击球。
    [keyboard] 用 ← → 瞄准，↑ ↓ 设定力度，空格键击球。按 P 可以指向并移动球。
    [gamepad] 用左摇杆瞄准并设定力度，按 A 击球。按 Y 可以指向并移动球。
   *[mouse] 拖动球可以摆球，在台呢上拖动可以瞄准。然后按“击球”或空格键。
}
practice-prompt-played = 这是刚才的轨迹。重新瞄准可以继续，“撤销”或“复位”可以退回。
practice-scratch = 母球落袋或出台，已放回开球点。
practice-no-room = 这张球台上放不下。

practice-undo = 撤销
practice-undo-about = 撤销一杆或一次改动 ({ -command }+Z)
practice-redo = 重做
practice-redo-about = 恢复刚撤销的一步 ({ -redo })
practice-reset = 复位
practice-reset-about = 把球放回你摆好的位置 ({ -reset })
practice-save = 保存
practice-save-about = 用新的文件名保存这一杆 ({ -command }+S)
practice-files = 文件…
practice-files-about = 打开球形、另存或导出线路图 ({ -command }+O)
practice-copy = 复制分享码
practice-copy-about = 把这一杆复制为一行文字 ({ -command }+C)
practice-paste = 粘贴分享码
practice-paste-about = 按已复制的分享码摆球 ({ -command }+V)

practice-balls = 摆球
practice-tray = 单击放上或拿走这颗球，也可以把它拖到台面上。
practice-clear = 清空
practice-freeze = 靠近时贴球、贴库
practice-table = 球台和台呢
practice-cloth-slow = 慢速
practice-cloth-usual = 中速
practice-cloth-fast = 快速

practice-stroke = 出杆
practice-aim = 方向
practice-aim-about = 从正右方逆时针算起的角度。可以拖动，或单击后输入。
practice-speed = 杆速
practice-speed-about = 球杆的速度，单位是米每秒。可以拖动，或单击后输入。
practice-side = 左右
practice-side-about = 击球点向右的偏移，以球的半径为单位。可以拖动，或单击后输入。
practice-height = 高低
practice-height-about = 击球点向上的偏移，以球的半径为单位。可以拖动，或单击后输入。
practice-raise = 抬杆
practice-raise-about = 球杆抬起的角度。可以拖动，或单击后输入。
practice-shoot = 击球

practice-prediction = { $device ->
    [touch] 预测完整线路
   *[other] 预测完整线路 (T)
}
practice-margin = { $device ->
    [touch] 容错范围
   *[other] 容错范围 (M)
}
practice-margin-about = 带着球手的误差把这一杆打 { $trials } 次。白点是进球后母球停下的位置，红圈是没进时的位置。
practice-margin-ball = 打进{ ball-name }
practice-margin-pot = 打进目标球
practice-margin-any = 打进任意球
practice-margin-scratch = 母球落袋
practice-skill-beginner = 新手
practice-skill-amateur = 业余
practice-skill-strong = 高手
practice-skill-pro = 职业

practice-files-title = 球形文件
practice-my-shots = 我的球形
practice-no-shots = 还没有保存过球形。
practice-name = 名称
practice-replace = 替换
practice-exists = { $file } 已经存在。可以替换它，或者换一个名字。

practice-saved = 已保存为 { $file }
practice-not-saved = 无法保存 { $file }：{ $cause }
practice-opened = 已打开 { $file }
practice-opened-first = 已打开 { $file } 中的第一杆
practice-empty-file = 无法打开 { $file }：文件是空的。
practice-not-opened = 无法打开 { $file }：{ $cause }
practice-refused = 无法摆出这个球形：{ $cause }
practice-set-at-rest = 这个球形中有正在运动的球，已让它们静止。
practice-copied = 分享码已复制到剪贴板。
practice-pasted = 已按分享码摆好球。
practice-not-a-code = 剪贴板里没有分享码。分享码以“runout1:”开头。
practice-newer-code = 这个分享码来自更新的 Runout，请升级游戏后再打开。
practice-damaged-code = 分享码不完整或有错字，请重新完整复制。
practice-fault = { $fault ->
    [Unreadable] 文件不存在或无法读取
    [Syntax] 内容不完整，或者不是球形文件
    [Version] 它来自更新的 Runout
    [Limit] 有数值超出了允许的范围
    [Overlap] 有两颗球重叠
    [OffTable] 有球不在台面上
   *[Field] 缺少字段，或者字段有误
}（{ $detail }）

practice-back = ← 返回
practice-not-a-number = 输入的不是数字，数值保持不变。
practice-prompt-cut-short = 这一杆太长，无法完整预测，只画出了开头。
practice-this-shot = 这一杆
practice-elsewhere = 其他文件夹
practice-save-drill = 存为训练
practice-drill-task = 按练习台上保存的样子打出这一杆。
practice-drill-balls = 训练需要一颗母球，其他球最多 15 颗
practice-drill-cue-ball = 母球没有留在台面上
practice-export-svg = 导出 SVG
practice-export-png = 导出 PNG
practice-open-other = 打开文件…
practice-save-other = 另存或导出为…

board-game = { $guessed ->
    [1] 像是
   *[0] 玩法
}
board-free = 自由练习
board-free-about = 任意球进任意袋，不判犯规。
board-turn = { $seat ->
    [0] { $breaks ->
        [1] 你开球
       *[0] 轮到你
    }
   *[1] { $breaks ->
        [1] 对手开球
       *[0] 轮到对手
    }
}
board-turn-about = 换另一方击球
board-chooser = { $seat ->
    [0] 你来选择
   *[1] 对手选择
}
board-pick-play-on = 按现状击球
board-pick-first = 请先在球台上方做出选择。
board-on-usual = 红球或按顺序
board-on-colour = 彩球
board-on-free-ball = 自由球
board-fouls-about = { $seat ->
    [0] 你连续犯规的次数
   *[1] 对手连续犯规的次数
}
board-score = 比分
board-score-about = { $seat ->
    [0] 你的得分。可以拖动，或单击后输入。
   *[1] 对手的得分。可以拖动，或单击后输入。
}
board-target = 抢
board-in-hand = 手中球
board-after-break = 开球后第一杆
board-opponent = 对手
board-opponent-object = 对手
board-stranger = { $game }没有“{ $ball }”这颗球，请先把它拿走。
board-missing = { $game }需要{ ball-name }在台面上。
board-no-balls = 台面上还没有目标球，请先摆球。
board-too-few = { $game }至少需要两颗目标球。
board-bad-score = 按台面上的球，{ $game }不可能是这个比分。
board-misfit = 这种玩法不可能出现这个局面（{ $detail }）
board-state-dropped = 球已摆好，但对局状态没有全部保留。{ $cause }
board-play-on = 从这里打下去
board-play-on-needs-game = 请先在球台上方选择一种玩法。
board-play-on-over = 这一局已经结束。可以撤销一杆，或者另摆一个球形。
board-play-on-own-equipment = 这个球形自带的器材不能用于比赛，请先选一张球台。
board-unrated = 这是从练习台接着打的一局，不计等级分，也不留记录。
board-try-again = 再打一次
board-return = 回到练习台
