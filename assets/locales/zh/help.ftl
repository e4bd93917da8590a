help-title = 操作说明

help-device = { $device ->
   *[action] 操作
    [mouse] 鼠标
    [keyboard] 键盘
    [gamepad] 手柄
}
help-place = { $device ->
   *[action] 摆放母球
    [mouse] 移动后单击
    [keyboard] 方向键，然后空格
    [gamepad] 左摇杆，然后 A
}
help-aim = { $device ->
   *[action] 瞄准
    [mouse] 移动；右键锁定
    [keyboard] ← →
    [gamepad] 左摇杆或十字键 ← →
}
help-fine-aim = { $device ->
   *[action] 微调，精确到 0.01°
    [mouse] 滚轮，或按住 Shift 移动
    [keyboard] Shift 加 ← →
    [gamepad] 按住 LT
}
help-shoot = { $device ->
   *[action] 击球
    [mouse] 按住左键，松开
    [keyboard] 按住空格，松开
    [gamepad] 按住 A，松开
}
help-cancel = { $device ->
   *[action] 取消
    [mouse] 右键
    [keyboard] Esc
    [gamepad] B
}
help-set-power = { $device ->
   *[action] 预先设定力度
    [mouse] 拖动力度条
    [keyboard] ↑ ↓
    [gamepad] 左摇杆或十字键 ↑ ↓
}
help-tip = { $device ->
   *[action] 高杆、低杆和加塞
    [mouse] 拖动蓝点
    [keyboard] W A S D
    [gamepad] 右摇杆
}
help-elevation = { $device ->
   *[action] 抬杆或放平
    [mouse] 拖动小球杆
    [keyboard] E 和 Q
    [gamepad] RB 和 LB
}
help-centre = { $device ->
   *[action] 恢复中杆并放平
    [mouse] 拖回原位
    [keyboard] C
    [gamepad] 按下右摇杆
}
help-fast-forward = { $device ->
   *[action] 快进
    [mouse] “快进”按钮
    [keyboard] F
    [gamepad] RT
}
help-widgets = { $device ->
   *[action] 按钮和面板
    [mouse] 单击
    [keyboard] Tab、方向键、回车；Esc
    [gamepad] Select、十字键、A；B
}
help-pointer = { $device ->
   *[action] 使用指针
    [mouse] 移动并单击
    [keyboard] P，然后方向键和空格
    [gamepad] Y，然后左摇杆和 A
}
help-menu = { $device ->
   *[action] 菜单、帮助、全屏
    [mouse] 顶部的按钮
    [keyboard] Esc、F1、F11
    [gamepad] Start
}
