units = 长度单位
units-centimetres = 厘米
units-inches = 英寸
length-mm = { $figure } 毫米
length-cm = { $figure } 厘米
length-m = { $figure } 米
length-in = { $figure } 英寸
length-ft = { $figure } 英尺

real-table = 实台练习
real-table-about = 按星位摆球的训练、定级测试和实台成绩。
real-tile-rating = 实台评分 { $rating }
real-week = 本周计划
real-week-about = 按你的时间和球台安排练习，可以打印或带去球房。
real-take = 拿到实台上练
real-take-or-print = 拿到实台上练，或打印
real-take-others = 解题中的题目和练习台上的任何球形也可以练：在那里点“拿到实台上练”。
real-cannot-take = 这个球形无法在实台上摆出：需要一颗母球，其余的球要属于同一套。
real-tab-week = 本周
real-tab-setup = 设置
real-scores = 成绩
real-pool = 美式与中式台球
real-carom = 三库开伦
real-position = 自摆球形
real-test = 定级测试
real-test-about = { $tries } 杆，约半小时：长台、角度球、跟杆、拉杆和力度。测完得到评分，并找出你的弱项。
real-test-part = 测试 { $part }/{ $parts }：{ $name }
real-under-way = 进行中
real-table-named = 球台：{ $name }

real-back = 返回
real-pdf = PDF
real-made = 成功
real-missed = 失误
real-short = 走短了
real-long = 走过了
real-restart = 重来
real-again = 再来一轮
real-done = 完成
real-setting-out = 正在摆球…
real-level = 难度 { $level }/{ $levels }
real-step = 步骤 { $level }/{ $levels }
real-made-of = { $tries } 次中成功 { $made } 次。
real-scored = 得分 { $score } / { $perfect }
real-rated = 评分 { $rating } ±{ $doubt }
real-rating-is = 实台评分 { $rating } ±{ $doubt }

real-cue-ball = 母球
real-numbered = { $number } 号球
real-more-balls = 其余 { $count } 颗
real-zone = 区域
real-named-place = { $name }：{ $place }
real-point = 横 { $along }，纵 { $across }
real-eighths = { $eighths ->
    [1] ⅛
    [2] ¼
    [3] ⅜
    [4] ½
    [5] ⅝
    [6] ¾
    [7] ⅞
   *[0] {""}
}
real-on-cushion = { $place }，贴库
real-on-spot = 放在置球点
real-in-hand = 自由摆放
real-touching = { $count ->
    [1] 如图紧贴{ $ball }
   *[other] 如图与{ $ball }码紧
}
real-circle = { $place }，半径 { $diamonds }（{ $length }）
real-diamond = 瞄{ $rail }的 { $number } 星位
real-then = 然后：{ $goal }
real-own-goal = 自己选定打法，达到目的就算成功。
real-puzzle-way = { $shots ->
    [1] 图中是一种打法，用别的打法完成也算。
   *[other] 图中是第一杆的一种打法，用别的打法完成也算。
}
real-legend = 位置以星位计，从图的左下角数起，一个星位是 { $length }。可以用巧粉或定位贴做记号。
real-legend-stroke = 偏离中心两个皮头是滑杆的极限。力度指这一杆空打母球能走多远：比球是 2 个台长。
real-legend-squares = 位置以格计，从图的左下角数起。一格是 { $length }，即底袋到中袋的四分之一。

real-minutes = 每周 { $minutes } 分钟
real-week-dates = { $first } 至 { $last } · 共安排 { $minutes } 分钟
real-rounds = { $rounds } 轮，每轮 { $tries } 次 · { $minutes } 分钟
real-tries = { $tries } 次 · { $minutes } 分钟
real-item-done = ✓ 已完成
real-new-week = 从今天起重新计划
real-new-week-about = 计划七天内保持不变，与打印的练习单一致。做完定级测试后会重新安排。
real-why-first-test = 从这里开始。测出你的实台水平后，其余内容会按你的弱项重新安排。
real-why-test-taken = 下面的内容就是按这次测试安排的。
real-why-test-again = 上次测试已过去六周以上，看看有什么变化。
real-why-weakest = 制定计划时，{ $skill }是你最弱的一项：{ $own } 分，总评分是 { $all }。
real-why-weak = 制定计划时，{ $skill }偏弱：{ $own } 分，总评分是 { $all }。
real-why-keep-up = 制定计划时，{ $skill }是你的强项（{ $own } 分），练一练保持手感。
real-why-screen = { $skill }是你在屏幕上最弱的一项，看看在实台上是否也这样。
real-why-untried = { $skill }还没有在实台上测过。
real-why-mistake = 这一杆让你在屏幕上的对局中吃了亏，现在该复习了。
real-why-cloth = 球在你的台呢上比通常{ $way ->
    [more] 多
   *[less] 少
}滚 { $percent }%，要熟悉它的快慢。
real-why-pockets = 你的底袋比通常{ $way ->
    [more] 紧
   *[less] 松
} { $percent }%，对这类球影响最大。
real-why-cushions = 你的库边弹性比通常{ $way ->
    [more] 高
   *[less] 低
} { $percent }%，要熟悉它的反弹角度。
real-why-own-table = 这些线路是按你自己球台的台呢和库边算出的，去台上熟悉一下。
real-why-run-out = 像比赛一样把进球和走位连起来，一次失误就算输。

real-skill-cuts = 角度球
real-skill-cushions = 翻袋与解球
real-no-rating = 你还没有实台评分。做一次定级测试，或者练两轮。
real-rating-about = 只统计实台成绩。500 分是不错的联赛球员，高 100 分约赢两局输一局。你的水平有三分之二的可能在 ± 范围内。
real-pace = { $way ->
    [long] 你的走位容易走过
    [short] 你的走位容易走短
   *[even] 目前力度没有明显偏向
}：走过 { $long } 次，走短 { $short } 次。
real-coach-says = 练习台上的教练：{ $tuning }
real-tuned = 已按你的实台水平调整。
real-tuned-long-pots = 长台按更难来算。
real-tuned-cuts = 角度球按更难来算。
real-tuned-position = 走位留出更大的余地。
real-tuned-cushions = 翻袋和解球按更难来算。
real-tuned-pace = { $way ->
    [long] 你容易走过，所以力度给得偏轻。
   *[short] 你容易走短，所以力度给得偏重。
}
real-provisional = 记录与有评分对手的比赛之前，这只是暂定评分。重复练同一杆比实战容易，评分很可能偏高。
real-skills = 根据到目前为止的全部记录：
real-skills-even = 根据到目前为止的全部记录，还看不出明显的弱项：
real-why-even = { $skill }与你的其他各项相当，照常练。
real-bank-diamond = 把目标球打向{ $rail }的 { $number } 星位
real-system-numbers = 口诀里的星位从右端数起，口诀的 3 就是图上的 5。打法里用的是图上的数字。
real-boxes-sides = 打完 { $tries } 次后，换到球台另一侧打对称的球形。
real-other-side = 换边：球形已换到另一侧。
real-next-part = 进入下一项，请重新摆球。
real-test-start = 请先热身。{ $table }。如果你的球台不同，请先在“设置”里选择。
real-pace-how = 母球的球心要在区域内。如果只是力度不对，没到请点“走短了”，跑过请点“走过了”，教练会据此调整。
real-keys = 按键：M 成功，X 失误，S 走短了，L 走过了，U 撤销。

real-matches = 比赛
real-note-match = 记录一场比赛
real-match-result = { $won }–{ $lost } { $way ->
    [won] 胜
    [lost] 负
   *[drawn] 平
}
real-racks-won = 赢的局数
real-racks-lost = 输的局数
real-opponent = 对手
real-their-rating = 对手评分
real-optional = 可不填
real-unknown = 不清楚
real-match-about = 填了对手评分，比赛就计入你的评分（斯诺克除外）。估计即可：300 是休闲水平，500 是不错的联赛球员，700 是职业球员。这不是 FargoRate，但分差的含义相同，可以用对手的 Fargo 分来估计。

real-your-table = 你的球台
real-your-table-about = 摆位、打法和评分都按这张球台计算。要添加自己的球台，请在练习台上用“我的球台…”测量。
real-paper = 纸张
real-a4 = A4
real-letter = Letter
real-coach = 练习台上的教练
real-coach-about = 教练按哪种水平给建议。对局中的提示始终按你在屏幕上的水平。
real-coach-real = 我的实台水平
real-coach-screen = 我的屏幕水平

real-printing = 正在生成 PDF：{ $done } / { $all } 个球形…
real-sheet-how = 每练完一轮勾一格。分两三次练比一次练完效果更好。图中实线是母球的线路，小圆圈是它停下的位置，虚线是其他球的线路，阴影区域是母球应停的位置。练完后在“学球”的“本周计划”里打开各项，逐次点“成功”或“失误”，成绩才会计入。
real-boxes-levels = 从难度 { $start } 开始，成功升一级，失误降一级。每格写下难度，成功就画圈，圈内数字之和就是得分。
real-boxes-plain = 成功打勾，失误打叉。
real-boxes-lesson = 每一步练到成功为止，写下用了几次。
real-boxes-pace = 如果只是力度不对，再注明“短”或“过”。

drill-long-pot = 长台
drill-long-pot-task = 距离越远，出杆的偏差越明显。头不要动，直线送杆，球进袋后再起身。
drill-snooker-long-blue = 长台蓝球
drill-snooker-long-blue-task = 斯诺克球员检验出杆直不直的练习。把蓝球打进底袋，力度顺畅，出杆时身体不动。
drill-snooker-blacks = 点位黑球
drill-snooker-blacks-task = 单杆高分都靠这颗球。从接近直球到薄球，把每个角度都练熟。
drill-snooker-colours = 清彩
drill-snooker-colours-task = 按顺序清掉点位上的彩球，每一杆都留出走向下一颗的角度。每成功一次加一颗彩球。
drill-snooker-line-up = 一字球
drill-snooker-line-up-task = 红球摆成一线，粉球和黑球在点位上。一红一彩交替，彩球放回点位，母球不要走远。
drill-carom-big-ball = 角上的大球
drill-carom-big-ball-task = 靠近台角的球是个大目标：直接撞到或再吃一库撞到都行。难度越高，它离台角越远。
drill-carom-cushions-first = 先吃三库
drill-carom-cushions-first-task = 两颗球靠在一起时，先走三库再碰球。数好星位，每次用同样的塞和力度。
