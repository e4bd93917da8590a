help-title = 操作说明

help-device = { $device ->
    [touch] 触屏
   *[action] 操作
    [mouse] 鼠标
    [keyboard] 键盘
    [gamepad] 手柄
}
help-place = { $device ->
    [touch] 拖动，或点一个位置
   *[action] 摆放母球
    [mouse] 移动后单击
    [keyboard] 方向键，然后空格
    [gamepad] 左摇杆，然后 A
}
help-aim = { $device ->
    [touch] 在台面上拖动，或点一颗球
   *[action] 瞄准
    [mouse] 移动，或单击一颗球
    [keyboard] ← →
    [gamepad] 左摇杆或十字键 ← →
}
help-fine-aim = { $device ->
    [touch] 拨动滚轮
   *[action] 微调，精确到 0.01°
    [mouse] 滚轮，或按住 Shift 移动
    [keyboard] Shift 加 ← →
    [gamepad] 按住 LT
}
help-shoot = { $device ->
    [touch] 向下拉边上的球杆，松手
   *[action] 击球
    [mouse] 按住左键，松开
    [keyboard] 按住空格，松开
    [gamepad] 按住 A，松开
}
help-cancel = { $device ->
    [touch] 把球杆推回顶端
   *[action] 取消
    [mouse] 右键
    [keyboard] Esc
    [gamepad] B
}
help-set-power = { $device ->
    [touch] –
   *[action] 预先设定力度
    [mouse] 拖动力度条
    [keyboard] ↑ ↓
    [gamepad] 左摇杆或十字键 ↑ ↓
}
help-tip = { $device ->
    [touch] 点白球按钮
   *[action] 高杆、低杆和加塞
    [mouse] 拖动蓝点
    [keyboard] { -key-W } { -key-A } { -key-S } { -key-D }
    [gamepad] 右摇杆
}
help-elevation = { $device ->
    [touch] 点白球按钮
   *[action] 抬杆或放平
    [mouse] 拖动小球杆
    [keyboard] { -key-E } 和 { -key-Q }
    [gamepad] RB 和 LB
}
help-centre = { $device ->
    [touch] 点白球按钮
   *[action] 恢复中杆并放平
    [mouse] 拖回原位
    [keyboard] C
    [gamepad] 按下右摇杆
}
help-fast-forward = { $device ->
    [touch] “快进”按钮
   *[action] 快进
    [mouse] “快进”按钮
    [keyboard] F
    [gamepad] RT
}
help-widgets = { $device ->
    [touch] 点按；“更多”打开面板
   *[action] 按钮和面板
    [mouse] 单击
    [keyboard] Tab、方向键、回车；Esc
    [gamepad] Select、十字键、A；B
}
help-pointer = { $device ->
    [touch] –
   *[action] 使用指针
    [mouse] 移动并单击
    [keyboard] P，然后方向键和空格
    [gamepad] Y，然后左摇杆和 A
}
help-menu = { $device ->
    [touch] 菜单按钮
   *[action] 菜单、帮助、全屏
    [mouse] 顶部的按钮
    [keyboard] Esc、F1、{ -full-screen }
    [gamepad] Start
}
help-replay = { $device ->
    [touch] “回放”按钮
   *[action] 回放一杆
    [mouse] “回放”按钮
    [keyboard] R
    [gamepad] Select，再选“回放”
}
help-call = { $device ->
    [touch] 点袋口
   *[action] 改指其他袋口
    [mouse] 单击袋口
    [keyboard] Tab 选到小球台，回车
    [gamepad] Select，选小球台，A
}
help-hint = { $device ->
    [touch] “提示”按钮
   *[action] 提示并摆好球杆
    [mouse] “提示”按钮
    [keyboard] G，再按一次 G
    [gamepad] Select，再选“提示”
}
help-show-me = { $device ->
    [touch] “看示范”按钮
   *[action] 观看示范
    [mouse] “看示范”按钮
    [keyboard] M
    [gamepad] Select，再选“看示范”
}
help-other-drills = { $device ->
    [touch] “其他训练”按钮
   *[action] 选择训练
    [mouse] “其他训练”按钮
    [keyboard] N
    [gamepad] Select，再选“其他训练”
}
help-move-ball = { $device ->
    [touch] 拖动
   *[action] 移动球
    [mouse] 拖动
    [keyboard] P，按住空格，方向键
    [gamepad] Y，按住 A，左摇杆
}
help-remove-ball = { $device ->
    [touch] 拖出球台
   *[action] 拿走球
    [mouse] 右键单击
    [keyboard] P，指向它，Delete
    [gamepad] 把它拖出球台
}
help-hold-aim = { $device ->
    [touch] 在台呢上拖动
   *[action] 瞄准
    [mouse] 在台呢上拖动
    [keyboard] ← →
    [gamepad] 左摇杆或十字键 ← →
}
help-play-stroke = { $device ->
    [touch] “击球”按钮
   *[action] 击球
    [mouse] “击球”按钮
    [keyboard] 空格
    [gamepad] A
}
help-undo = { $device ->
    [touch] 顶部的按钮
   *[action] 撤销、重做、复位
    [mouse] 顶部的按钮
    [keyboard] { -command }+Z、{ -redo }、{ -reset }
    [gamepad] Select，再选按钮
}
help-files = { $device ->
    [touch] 顶部的按钮
   *[action] 保存、打开、复制、粘贴
    [mouse] 顶部的按钮
    [keyboard] { -command }+S、O、C、V
    [gamepad] Select，再选按钮
}
help-move-disc = { $device ->
    [touch] 拖动
   *[action] 移动圆盘（碰撞检测）
    [mouse] 拖动
    [keyboard] 方向键；空格换下一个
    [gamepad] 左摇杆；A 换下一个
}
help-start = { $device ->
    [touch] “开始”按钮
   *[action] 开始或暂停
    [mouse] “开始”按钮
    [keyboard] 空格
    [gamepad] A
}
help-next-impact = { $device ->
    [touch] “下次碰撞”按钮
   *[action] 运行到下次碰撞
    [mouse] “下次碰撞”按钮
    [keyboard] N
    [gamepad] Select，再选“下次碰撞”
}
help-reset = { $device ->
    [touch] “重置”按钮
   *[action] 恢复初始状态
    [mouse] “重置”按钮
    [keyboard] R
    [gamepad] Select，再选“重置”
}
help-flick = { $device ->
    [touch] 按住拖动，松开
   *[action] 弹动圆盘
    [mouse] 按住拖动，松开
    [keyboard] P，按住空格，方向键
    [gamepad] Y，按住 A，左摇杆
}


help-playing = 击球
help-view-and-menus = 视角和菜单
help-by-hand = { $device ->
    [touch] –
   *[action] 手动出杆（见设置）
    [mouse] 按住左键，后引，推出
    [keyboard] –
    [gamepad] 按住 A，摇杆后拉再推
}
help-view = { $device ->
    [touch] “3D”按钮
   *[action] 俯视或第一视角
    [mouse] “3D”按钮
    [keyboard] V
    [gamepad] 按下左摇杆
}
help-turn = { $device ->
    [touch] 左右拖动，或点按
   *[action] 第一视角瞄准
    [mouse] 点击，或右键拖动
    [keyboard] ← →
    [gamepad] 左摇杆
}
help-eye = { $device ->
    [touch] 上下拖动
   *[action] 抬高或降低视线
    [mouse] 右键上下拖动
    [keyboard] K 和 J
    [gamepad] Select，再选 ▲ 或 ▼
}
help-look = { $device ->
    [touch] 起身后拖动
   *[action] 起身观察
    [mouse] “起身观察”，再右键拖动
    [keyboard] L，再按方向键
    [gamepad] RT，再推左摇杆
}
help-zoom = { $device ->
    [touch] 双指缩放
   *[action] 缩放
    [mouse] 中键；{ -command } 加滚轮
    [keyboard] + 和 −
    [gamepad] RT，再推右摇杆
}
help-pan = { $device ->
    [touch] 双指拖动
   *[action] 移动放大的球台
    [mouse] 右键拖动
    [keyboard] L，再按方向键
    [gamepad] RT，再推左摇杆
}
help-next-puzzle = { $device ->
    [touch] “下一题”按钮
    [mouse] “下一题”按钮
    [keyboard] N
    [gamepad] Select，再选“下一题”
   *[action] 换下一题
}
