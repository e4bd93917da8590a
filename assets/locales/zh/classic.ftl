classic-shots = 杆数
classic-balls-left = 剩余球数
classic-run = 连杆
classic-best-combo = 最高连杆
classic-combo = { $count }连杆
classic-scratch = 母球落袋或出台，放回开球点。
classic-off-table = 有球飞出球台，按犯规处理，该球放回置球点。
classic-cleared = 清台！
classic-new-record = 新纪录：这是你用杆最少的一局。
classic-new-rack = 再来一局
classic-other-modes = 其他模式

lesson-break = { $device ->
    [touch] 大力开球：把边上的球杆拉到底，再松手。
   *[other] 开球要用力：力度到顶后会回落，在接近最高点时松开。
}
lesson-ghost = 让假想球贴住目标球，直到金色的线指向袋口。
lesson-fine-aim = { $device ->
    [touch] 拨动滚轮可以微调瞄准。
    [keyboard] 按住 Shift 再按 ← →，可以精确到百分之一度。
    [gamepad] 按住 LT 瞄准，可以精确到百分之一度。
   *[mouse] 滚动滚轮或按住 Shift，可以精确到百分之一度。
}
lesson-tip = { $device ->
    [touch] 点这里的白球，可以打跟进或拉回。
    [keyboard] 用 { -key-W }、{ -key-A }、{ -key-S }、{ -key-D } 移动蓝点：向上是跟进，向下是拉回。
    [gamepad] 用右摇杆移动蓝点：向上是跟进，向下是拉回。
   *[mouse] 拖动蓝点：向上是跟进，向下是拉回。
}
lesson-elevation = { $device ->
    [touch] 点这颗白球还能抬高球杆，打弧线或跳球。
    [keyboard] 按 { -key-E } 抬杆、按 { -key-Q } 放平，可以打出弧线球或跳球。
    [gamepad] 按 RB 抬杆、按 LB 放平，可以打出弧线球或跳球。
   *[mouse] 向上拖动球杆，可以打出弧线球或跳球。
}
lesson-help = { $device ->
    [touch] 这些就够了。菜单里有其他模式和操作说明。
    [gamepad] 就这些了。按 Start 可以选择其他模式，“帮助”列出了全部操作。
   *[other] 就这些了。“帮助”（F1）列出了全部操作，“菜单”里还有其他模式。
}
help-unknown = 记录辅助方式之前的成绩
classic-par = 标准杆
classic-daily-par = 今日标准杆
classic-records = 清台 { $racks } 局 · { $stars } 颗星 · 最少 { $shots } 杆 · 最高 { $combo } 连杆
