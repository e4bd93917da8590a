mode-puzzles = 解题
mode-puzzles-about = 连进三球、解斯诺克、找防守。
puzzles-run = 连续进球
puzzles-run-about = 连续 { $balls } 杆进球，袋口不限。须先碰画圈的球。
puzzles-escape = 解球
puzzles-escape-about = 你被做了斯诺克。先碰画圈的球，之后要有球碰库或落袋。
puzzles-safety = 防守
puzzles-safety-about = 没有好打的球。合法击打画圈的球，给对手做一杆斯诺克。
puzzles-rating = 题目难度
puzzles-level = 你的水平
puzzles-solved = 已解出
puzzles-streak = 连续天数
puzzles-due = 今日待练
puzzles-from-your-rack = 来自你的{ $game }对局
puzzles-done = 解出来了！
puzzles-to-go = 还差 { $balls } 球。
puzzles-failed = { $cause }再试一次。
puzzles-shown = 这是一种解法。球杆已照样摆好，你来试试。
puzzles-foul = 犯规：{ $foul }。
puzzles-nothing-potted = 没有打进自己的球。
puzzles-no-snooker = 没有犯规，但没做成斯诺克。
puzzles-rack-lost = 这一杆会输掉这一局。
puzzles-next = { $device ->
    [touch] 下一题
    [gamepad] 下一题
   *[other] 下一题（N）
}
puzzles-show-me = { $device ->
    [touch] 看示范
    [gamepad] 看示范
   *[other] 看示范（M）
}
puzzles-again = 重来
puzzles-share = 复制这句话
puzzles-copied = 已复制到剪贴板。
puzzles-copy-link = 分享这道题
puzzles-unknown-link = 这个链接不完整，或者题目来自其他版本的 Runout。
puzzles-line = Runout 每日一题 { $date } · { $theme } · 第 { $tries } 次解出 · 连续 { $days } 天
puzzles-theme = 玩法和题型
puzzles-any-game = 全部玩法
puzzles-any = 全部
puzzles-no-mistakes = 今天没有要重练的错题，来做一道计分题吧。
