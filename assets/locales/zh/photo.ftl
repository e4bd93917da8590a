## Why a photo cannot be read

photo-not-a-picture = 这不是 JPEG、PNG 或 WebP 图片。请另存为其中一种格式后再打开。
photo-heic = 无法读取 HEIC 和 AVIF 图片。请导出为 JPEG，或把 iPhone 相机格式设为“兼容性最佳”。
photo-damaged = 这张图片已损坏或不完整。请从相机重新复制。
photo-too-many-pixels = 这张图片超过 { $most } 百万像素。请另存一份较小的再打开。
photo-too-many-bytes = 这个文件超过 { $most } MB。请另存为 JPEG 后再打开。
photo-no-table = 没有找到有球的球桌。请举高相机，把四个角都拍进去；也可以在游戏中打开照片，手动放置四个角。
photo-bad-corners = 这四个角围不成球桌。请把它们各自拖到对应的角上，不要让连线交叉。
photo-bad-weights = 这不是用来识别照片的权重：{ $cause }

## The page

home-photo = 照片摆球
home-photo-about = 拍下真实的球桌，或暂停一场转播，再请教练指点。
photo-button = 照片…
photo-title = 照片摆球
photo-about = 打开、拖入或粘贴真实球桌的照片或转播截图，球就会摆好，供教练分析。照片不会离开这台设备。
photo-tips = 请把相机举高，让四个角都在画面里。支持 JPEG、PNG 和 WebP。
photo-files = 照片
photo-take = 拍照
photo-open = 打开照片…
photo-another = 换一张…
photo-paste = 粘贴
photo-nothing-to-paste = 剪贴板里没有图片。请先复制图片或截图，再粘贴。
photo-reading = 正在识别照片…
photo-move-corners = { $device ->
    [keyboard] 按上键进入照片，按 Enter 选中一个角，再用方向键移动。
    [gamepad] 按上键进入照片，按 A 选中一个角，再用十字键移动。
   *[mouse] 拖动角点即可修正。
}
photo-check-corners = 四条线应贴着台呢与木边的交界，两个菱形应在长边的中点。
photo-place-corners = 没有找到球桌。请放好四个角，让连线贴着台呢与木边的交界。
photo-cut-off = 球桌有一整条边不在画面里，那两个角只是估计。请把它们放到应在的位置，或重新拍摄。
photo-which-table = 这是哪种球桌？
photo-swap-sides = 对调长短边
photo-next = 下一步：核对球
photo-back = 返回四角
photo-turn-round = 对调两端
photo-balls-found = { $table }：共 { $count } 颗球{ $doubtful ->
    [0] 。
   *[other] ，其中 { $doubtful } 颗需要核对。
}
photo-other-table = 如果不是这种球桌，请返回重新选择。
photo-check-balls = { $device ->
    [keyboard] 按上键进入照片，按 Enter 选中一颗球，可移动、改号或移除。要添加球，请在下方选择。
    [gamepad] 按上键进入照片，按 A 选中一颗球，可移动、改号或移除。要添加球，请在下方选择。
    [touch] 拖动球可移动，点一颗球可改号或移除，点台呢可添加。
   *[mouse] 拖动球可移动，单击一颗球可改号或移除，单击台呢可添加。
}
photo-ball-chosen = { $device ->
    [keyboard] 用方向键移动这颗球，按 Enter 选择球号，按 Esc 放开。
    [gamepad] 用十字键移动这颗球，按 A 选择球号，按 B 放开。
   *[mouse] 这是哪颗球？请在下方选择，或将它移除。
}
photo-no-cue-ball = { $device ->
    [keyboard] 桌上没有母球。请在下方选择母球并移到位，或把认错的球改为母球。
    [gamepad] 桌上没有母球。请在下方选择母球并移到位，或把认错的球改为母球。
    [touch] 桌上没有母球。请点它的位置，或把认错的球改为母球。
   *[mouse] 桌上没有母球。请点击它的位置，或把认错的球改为母球。
}
photo-add = 添加：
photo-remove = 移除
photo-set-up = 只摆球
photo-ask-coach = 请教教练
