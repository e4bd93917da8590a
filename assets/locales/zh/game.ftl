no-display = Runout 无法打开窗口：没有找到显示器（需要正在运行的 X11 或 Wayland 桌面及其程序库）。
no-adapter = Runout 无法绘图：没有找到图形适配器（需要 Vulkan、Metal、DirectX 12 或 OpenGL 驱动；在 Linux 上请安装 mesa-vulkan-drivers）。
graphics-lost = 图形适配器停止了工作，Runout 只能关闭。你的进度已保存。
game-failed = 游戏出现故障，Runout 只能关闭。你的进度已保存。
see-log = 详情见 { $file }

menu = 菜单
help = 帮助
settings = 设置
close = 关闭
percent = { $amount }%
degrees = { $amount }°

menu-title = Runout
menu-new-game = 新游戏
menu-quit = 退出
match-nominated = 指定球

mode-classic = 经典
mode-classic-about = 任意球进任意袋，用最少的杆数清台。
mode-practice = 练习台
mode-practice-about = 随意摆球，出杆前就能看到完整线路。
mode-drills = 专项训练
mode-drills-about = 自动计分的练习，难度随水平提高。
mode-lab = 碰撞实验室
mode-lab-about = 四个实验，看懂圆盘如何碰撞。

power = 力度
power-break = 开球力度
tip = 击球点
tip-picker = 杆法
tip-reset = 回到中杆并放平
tip-centre = 中杆
tip-follow = 高杆
tip-draw = 低杆
tip-left = 左塞
tip-right = 右塞
elevation = 抬杆

fast-forward = 快进 { $device ->
    [touch] { "" }
    [gamepad] (RT)
   *[other] (F)
}
pick-up = 重新摆球 { $device ->
    [touch] { "" }
    [gamepad] (X)
   *[other] (B)
}

prompt-place-behind = { $device ->
    [touch] 把母球拖到开球线后的任意位置。
    [keyboard] 用方向键在开球线后移动母球，按空格键放下。
    [gamepad] 用左摇杆在开球线后移动母球，按 A 放下。
   *[mouse] 单击，把母球放在开球线后。
}
prompt-place-in-d = { $device ->
    [touch] 把母球拖到 D 区内的任意位置。
    [keyboard] 用方向键在 D 区内移动母球，按空格键放下。
    [gamepad] 用左摇杆在 D 区内移动母球，按 A 放下。
   *[mouse] 单击，把母球放在 D 区内。
}
prompt-place = { $device ->
    [touch] 把母球拖到任意位置。
    [keyboard] 自由球：用方向键移动母球，按空格键放下。
    [gamepad] 自由球：用左摇杆移动母球，按 A 放下。
   *[mouse] 自由球：单击，把母球放在任意位置。
}
prompt-aim = { $device ->
    [touch] 拖动瞄准。把边上的球杆向下拉，松手击球。
    [keyboard] 用 ← → 瞄准，按住空格键蓄力，松开击球。
    [gamepad] 用左摇杆瞄准，按住 A 蓄力，松开击球。
   *[mouse] 瞄准后按住左键蓄力，松开击球。
}
prompt-pull-back = { $device ->
    [keyboard] 用 ← → 瞄准，按住空格键并用 ↓ 后引球杆，松开击球。
    [gamepad] 瞄准后按住 A，向下拉摇杆，松开击球。
   *[mouse] 瞄准后按住左键向后拖动球杆，松开击球。
}
prompt-release = { $device ->
    [touch] 松手击球，推回顶端则取消。
    [keyboard] 松开击球，按 Esc 取消。
    [gamepad] 松开击球，按 B 取消。
   *[mouse] 松开击球，按右键取消。
}
prompt-power-set = { $device ->
    [touch] 把球杆拉到金色标记处，松手击球。
    [keyboard] 力度已设定。按空格键击球，按 Esc 清除。
    [gamepad] 力度已设定。按 A 击球，按 B 清除。
   *[mouse] 力度已设定。单击球台击球，按右键清除。
}
prompt-pinned = { $device ->
    [keyboard] 瞄准已锁定。按住空格键击球，按 Esc 解锁。
    [gamepad] 瞄准已锁定。按住 A 击球，按 B 解锁。
   *[mouse] 瞄准已锁定。按住左键击球，按右键解锁。
}

tip-line-up = 让假想球、目标球和袋口连成一线。
tip-soft = 轻击更容易控制母球，大力留给开球。
tip-spin = 移动蓝点可以打出高杆、低杆和加塞。
tip-cue-ball = 你真正在打的，其实是母球。

shot-void = 引擎无法算完这一杆，所以这一杆没有结果。
prompt-aim-kept = 瞄准已保留。按住左键击球；停一下再移动即可重新瞄准。
notices-title = 通知


view-switch = 3D
sheet = { $open ->
    [1] 收起
   *[0] 更多
}
view-switch-about = 在第一视角和俯视之间切换。(V)
view-zoom-in = 放大 (+)
view-zoom-out = 缩小 (−)
view-lower-eye = 降低视线 (J)
view-raise-eye = 抬高视线 (K)
view-stand-up = { $device ->
    [touch] 起身
   *[other] 起身观察 (L)
}
view-get-down = { $device ->
    [touch] 俯身
   *[other] 俯身瞄准 (L)
}
view-whole-table = 整张球台
view-looking-round = { $device ->
    [touch] 拖动即可环视。
    [keyboard] 方向键移动视角，+ 和 − 缩放，按 L 回到击球。
    [gamepad] 左摇杆移动视角，右摇杆缩放，按 RT 回到击球。
   *[mouse] 按住右键拖动来观察，按 L 回到击球。
}
prompt-down-the-cue = 单击一颗球或按住右键拖动来瞄准。按住左键蓄力，松开击球。
prompt-down-the-cue-pull-back = 单击一颗球或按住右键拖动来瞄准。按住左键向后拖，松开击球。
prompt-down-the-cue-by-hand = 单击一颗球或按住右键拖动来瞄准。按住左键，后引再推出。
prompt-by-hand = { $device ->
    [gamepad] 瞄准后按住 A，把摇杆向后拉，再向前推出。
   *[mouse] 瞄准后按住左键，把鼠标向后引，再向前推出。
}
prompt-push-through = 向前推过母球即可击球。停在球前是试杆，松开则取消。
prompt-no-room = 无法出杆：{ $obstacle }挡住了球杆，请换个方向或击球点。
prompt-passes-through = 真实的球杆会碰到{ $obstacle }。调整一下打法，球杆就会抬起。
prompt-double-hit = 这样会连击犯规，请打薄一些或抬高球杆。
obstacle-rail = 库边
obstacle-named = { ball-name }
obstacle-ball = 一颗球
miscue = 滑杆了：皮头从母球上滑开。
power-last = 上一杆 { $amount }%
hand-drift = { $side ->
    [left] 偏左 { $length }
    [right] 偏右 { $length }
   *[straight] 很直
}
