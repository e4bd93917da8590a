home-continue = 继续
home-play = 对局
home-learn = 学球
home-career = 生涯
home-progress = 成绩
home-past-racks = 历史对局
home-under-way = 进行中：{ $own } – { $rival }
home-daily-rack = 每日一局
home-daily-rack-about = 今天的经典球局，人人相同。
home-daily-best = 今日最佳：{ $shots } 杆
home-quick-match = 快速对战
home-lessons = 入门课程
home-lessons-about = 十五节短课：先看示范，再自己试。
home-daily-puzzle = 每日一题
home-daily-puzzle-about = 每天一题，人人相同。别断了连续纪录。
home-streak = 已连续 { $days } 天
home-daily-solved = 今日已解出 · 已连续 { $days } 天
home-puzzles-solved = 解题水平 { $level } · 已解 { $count } 题
home-weakest = 最薄弱的环节
home-weakest-about = 根据计分对局，专练你最差的一项。
home-weakest-unknown = 对局还太少，先从定杆练起
home-mistakes = 错题重练
home-mistakes-about = 让你丢局的那几杆会再回来，直到打好为止。
home-mistakes-due = { $count ->
    [0] 今天没有要练的
   *[other] 今天有 { $count } 题
}

progress-casual = 休闲玩法
progress-real = 实战玩法
progress-about = { $real ->
    [1] 最多只用假想球辅助，并且手动出杆，或真实出杆不高于 { $rating } 分的对局。
   *[other] 使用方向线或精确出杆的对局。
}
progress-doubt = 误差
progress-racks = 局数
progress-won = 胜局
progress-none = 和电脑打八球、九球、十球或中式八球，这里就会画出你的等级分。用了提示赢下的一局不计入。
progress-scale = 300 分是休闲玩家，500 分是联赛好手，800 分是世界级。高 100 分，胜局约为二比一。这是 Runout 自己的等级分，不是官方评分。
progress-by-distance = 进球率：按距离
progress-by-cut = 进球率：按角度
progress-range = { $group ->
    [0] { $low } 以内
    [1] { $low } 到 { $high }
   *[other] { $high } 以上
}
progress-the-rest = 其他环节
progress-long-pots = 长台
progress-thin-cuts = 薄球
progress-position = 走位
progress-safeties = 防守
progress-breaks = 开球
progress-run-outs = 清台
progress-practise = 最弱项：{ $skill }。去练习
progress-first-drill = 先从定杆练起
progress-too-few = 再打几局，这里会指出你最薄弱的环节。
rating-hinted = 用了提示赢下的一局不加分。

past-none = 比赛或经典模式里打完的每一局都会列在这里。
past-cleared = { $shots } 杆清台
past-result = { $won ->
    [1] 胜
   *[other] 负于
} { $rival }
past-replay = 回放
past-export = 导出
past-newer = ← 较新
past-older = 较早 →
past-no-shots = 这一局没有可回放的击球。
past-exported = 各杆已导出到 { $path }
past-not-exported = 导出失败：{ $cause }
past-back = 历史对局

players-title = 谁在打球
players-unnamed = 玩家
players-name = 名字
players-about = 最多 { $most } 人，各自保存等级分、生涯、解题记录、纪录和未打完的对局。
players-rename = 改成这个名字
players-add = 添加为新玩家
players-remove = 确认移除？
players-taken = 已经有人用这个名字了。
players-no-glyph = 游戏字体无法显示字符 { $code }。
players-space = 空格
players-erase = ← 删除

skill-question = 你的台球打得怎么样？
skill-question-why = 教练、对手、题目和生涯都从这个水平开始。打过几局之后，就以你的实际成绩为准。
skill-new = 刚开始学
skill-new-about = 打进一颗就很开心。
skill-casual = 偶尔玩玩
skill-casual-about = 简单的球能进，有时能连进两颗。
skill-regular = 几乎每周都打
skill-regular-about = 会想下一颗球，能连进三四颗。
skill-league = 联赛好手
skill-league-about = 会防守，有时能一杆清台。
skill-tournament = 经常打比赛
skill-tournament-about = 球形一散开，就该清台。

home-family-arcade = 休闲
home-family-pool = 美式台球
home-family-snooker = 斯诺克
home-today = 今天：{ $game }
home-next-lesson = 下一课
home-next-round = 下一轮
home-career-about = 争夺冠军
home-your-level = 水平相当的对手
home-any-position = 任意球形
