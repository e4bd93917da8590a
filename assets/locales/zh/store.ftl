store-damaged = { $file } 的内容有误或已损坏（{ $cause }），原文件已保留为 { $kept }。
store-newer = { $file } 来自更新版本的 Runout，原文件已保留为 { $kept }。
store-disk-full = 磁盘已满，{ $file } 未能保存。你可以继续游戏。
store-read-only = 文件夹是只读的，{ $file } 未能保存。你可以继续游戏。
store-busy = 另一个 Runout 正在占用 { $file }，稍后会再保存。
store-no-home = 没有找到用户文件夹，进度不会保存。可以用 --data-dir 指定位置。
store-failed = 无法使用 { $file }（{ $cause }）。你可以继续游戏。
