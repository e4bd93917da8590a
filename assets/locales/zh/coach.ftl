coach-break = 开球
coach-carom = 争取得分
coach-escape = 解球，打{ $ball }
coach-safety-on = 防守，打{ $ball }
coach-chance-score = 得分率
coach-chance-pot = 进球率
coach-chance-both = 进球且到位
coach-chance-legal = 不犯规
coach-plain-ball = 标出的球
coach-list = { $earlier }、{ $next }
coach-and = { $earlier }和{ $next }
coach-rail = { $place ->
    [top] 上库
    [bottom] 下库
    [far] 对面库
    [near] 近侧库
    [left] 左库
   *[right] 右库
}
coach-stop = 定杆
coach-stun = 斯登
coach-follow = 跟杆
coach-draw = 拉杆
coach-roll = 自然滚动
coach-bank = 翻袋
coach-combination = 传球，先打{ $ball }
coach-kick = 勾球
coach-jump = 跳球
coach-kind = { $rails ->
    [0] { $kind }
   *[other] { $kind }，走 { $rails } 库
}
coach-cut = { $eighths ->
    [8] 正撞
   *[other] 向{ $way ->
        [left] 左
       *[right] 右
    }切 { $degrees }°，{ $eighths ->
        [0] 极薄
        [2] 1/4 颗球
        [4] 半颗球
        [6] 3/4 颗球
       *[other] { $eighths }/8 颗球
    }
}
coach-diamond = 瞄准{ $rail }，面对它从左数第 { $number } 颗星
coach-kick-cushions = 先吃 { $count } 库再碰球
coach-tips = { $way ->
    [draw] 低杆
    [bottom] 低杆
    [follow] 高杆
    [top] 高杆
    [left] 左塞
   *[right] 右塞
} { $tips } 个皮头
coach-centre = 中杆
coach-lengths = 球速 { $lengths } 个台长
coach-raised = 抬杆 { $degrees }°
coach-wins = 打进就赢了。
coach-may-win = 还有 { $chance } 的机会直接赢下这一局。
coach-next = 下一杆叫{ $ball }进{ $pocket }。
coach-next-hard = 下一杆叫{ $ball }进{ $pocket }，不过只有 { $chance } 的把握。
coach-next-moved = 下一颗应该是{ $ball }，但它会被碰动，等球停了再看。
coach-next-combination = 下一杆可以传球：{ $call }。
coach-nothing-next = 之后没有好的进球机会，下一杆要准备防守。
coach-edge-line = 要停在虚线的这一侧：这个角度才好叫{ $ball }。
coach-edge-long = 宁可走大，不要走小。
coach-edge-short = 宁可走小，不要走大。
coach-problem = { $what }：{ $remedy }。
coach-cover = 藏到{ $ball }后面，做成障碍的机会是 { $chance }。
coach-leave-distance = 要点是拉开距离：让母球远离对手的目标球。
coach-leave-no-pocket = 要点是让对手的球都没有下球线路。
coach-leave-no-angle = 要点是不给对手进球的角度。
coach-leaves = 对手{ $leaves }。
coach-free-call = 不妨指个袋：{ $call }。
coach-may-lose = 小心：有 { $chance } 的可能直接输掉这一局。
coach-scratch = 小心：母球有 { $chance } 的可能落袋。
coach-break-off = 开球
coach-kick-safety = 防守，先吃库再打{ $ball }
coach-carom-off = { $kind }，先打{ $ball }
coach-chance-safe = 防住
coach-chance-win = 胜率
coach-whole-plan = 完整思路
coach-the-stroke = 杆法
coach-stop-here = 走位区
coach-turn = { $turn ->
    [2] 下一颗
   *[other] 第{ $turn }颗
}
coach-column-win = 胜率
coach-column-make = 成功
coach-easiest-pot = 最容易的那一杆
coach-solids = 全色球
coach-stripes = 花色球
coach-run-through = 跟杆
coach-screw = 拉杆
coach-drag = 低杆推进
coach-double = 翻袋
coach-plant = 传球，先打{ $ball }
coach-off-another = 借球进袋
coach-cue-ball-carom = 借{ $ball }传母球
coach-no-pot-left = 没有直接进球的机会
coach-pot-left = 有约 { $chance } 的进球机会
coach-wears-off = { $spin }（回旋在途中耗尽）
coach-place = 母球摆在 x = { $x }，y = { $y }。
coach-order = 顺序：{ $balls }。
coach-order-if-opened = 解开{ $ball }之后的顺序：{ $balls }。
coach-key-ball = { $ball }是叫{ $last }的关键球。
coach-break-ball = 留{ $last }炸球堆，{ $ball }是关键球。
coach-kiss = 母球会撞到{ $balls }。
coach-cannon = 白球会撞到{ $balls }。
coach-also-moves = 还会带动{ $balls }。
coach-also-pots = 可能还会带进{ $balls }。
coach-tied-up = { $ball }和{ $blocker }贴在一起
coach-crowded = { $blocker }让母球很难叫到{ $ball }进{ $pocket }的位置
coach-blocked = { $blocker }挡住了{ $ball }进{ $pocket }的线路
coach-combine = 可以直接传{ $ball }
coach-knock-in = 借防守把{ $ball }传进去，让出袋口
coach-open-off = 打{ $ball }时把它撞开
coach-open-early = 趁还有别的球，打{ $ball }时把它撞开
coach-other-pocket = { $ball }改打{ $pocket }
coach-safety-on-it = 打到它时要准备防守
coach-open-with-safety = 没有球能借来撞开它，要趁自己还有球时借防守解开
coach-in-off = 小心：白球有 { $chance } 的可能摔袋。

why-likeliest = 这是最有把握的直接进球。
why-likeliest-with-position = 这是最有把握的直接进球，下一杆平均也有 { $chance } 的把握。
why-another-start = 另一种起手方式，如果你对这一杆更有信心。
why-group-problems = 选{ $group }：难点更少，{ $other }的{ $ball }不好处理。
why-group-fewer = 选{ $group }：只剩 { $own } 颗，另一组有 { $others } 颗。
why-group-better = 选{ $group }：球形比{ $other }好。
why-group-even = 这一杆选{ $group }。两组球形差不多，就看哪一组好上手。
why-group-opener = 这一杆选{ $group }。{ $other }的球形稍好，但好上手也很重要。
why-frees = 顺势撞开{ $ball }，成功率 { $chance }。
why-moves-blocker = 撞开{ $moves }，解出{ $ball }，成功率 { $chance }。
why-safety-frees = 还有 { $chance } 的机会解开{ $ball }。
why-opens-pack = 母球顺势撞开球堆，为后面的连续得分创造机会。
why-splits-reds = 白球顺势炸开红球堆。
why-insurance = { $ball }是你的保险球。
why-clears-pocket = 这一杆为{ $ball }让出了线路。
why-two-way = 连攻带守：如果不进，对手{ $leaves }。
why-shot-to-nothing = 连攻带守：如果不进，对手{ $leaves }。
why-better-than-safety = 这一杆不容易，但教练没有找到更好的防守。
why-saves-key-ball = 这样能留下{ $ball }做关键球。
why-position = 走位更好：下一杆平均有 { $own } 的把握，打{ $ball }之后只有 { $theirs }。
why-more-points = 它比{ $ball }分值高。
why-hard-ball = 趁有角度先处理这颗难球，{ $ball }以后还有机会。
why-safer-miss = 这一杆即使不进，漏得也比打{ $ball }少。
why-easier-rack = 比起{ $ball }，这一杆留下的球形更好打。
why-other-way = 同一颗球，母球换一条走位线路。
why-other-pocket = 这颗球有更稳的袋口，不过这里也能进。
why-worth-the-risk = 这一杆不容易，但值得一搏。
why-better-angle = 比起最稳的打法，这样打对后面的球更有利。
why-surest-way = 这种打法的容错最大。
why-third-foul = 对手已连续两次犯规，做成障碍就可能靠三次犯规赢下这一局。
why-pot-on-two-fouls = 对手已连续两次犯规：如果清不了台，还可以做障碍逼出第三次。
why-on-two-fouls = 你已连续两次犯规，再犯规就输掉这一局。
why-needs-snookers = 台面分数不够，需要做斯诺克。
why-snookered = 你被障碍球挡住了，首先要保证不犯规。
why-no-legal-hit = 教练没有找到不犯规的打法，这是损失最小的犯规。
why-no-pot = 没有值得直接进攻的球。
why-no-direct-pot = 没有直接进球的机会，这一杆能保住球权。
why-too-risky = 直接打{ $ball }只有 { $chance } 的把握，不如防守。
why-no-run-out = { $ball }能进，但{ $stuck }没有线路，清不了台。
why-nothing-after = { $ball }能进，但叫不到下一颗。
why-safety-stronger = { $ball }能进，但清台还很远，这杆防守有望换来更好的机会。
why-no-good-safety = 这里没有真正的防守，这一杆只是漏得最少。
why-cautious = 稳妥的选择：让出球权，尽量不给对手机会。
why-push-out = 推到看得见目标球但不好进的位置，让对手打也不是、让也不是。
why-your-shot = 接下来你打：{ $shot }（{ $of } { $chance }）。
why-their-shot = 接下来对手最好的选择：{ $shot }（{ $of } { $chance }）。
why-square-break = 正撞顶球，把球堆炸散，母球留在台中。
why-cut-break = 稍微切一点顶球，把球送向袋口，母球避开袋口。
why-break-off = 加{ $way ->
    [left] 左
   *[right] 右
}塞薄擦底排红球，让白球回到开球区。
why-opening-break = 加{ $way ->
    [left] 左
   *[right] 右
}塞薄擦底角的球，让母球回到顶库。

carom-natural = 自然线路
carom-natural-about = 长库、短库、长库：顺着球台的自然角度得分。
carom-lengthwise = 纵向线路
carom-lengthwise-about = 短库、长库、短库：母球纵贯球台。
carom-double-the-rail = 同库折返
carom-double-the-rail-about = 进角之后再回到第一库。
carom-cross-table = 横穿线路
carom-cross-table-about = 母球在相对的两库之间往返，厚薄必须准确。
carom-twice-round = 大回环
carom-twice-round-about = 绕台走五库以上，力度要足。
carom-ticky = 库边夹球
carom-ticky-about = 先吃库，碰球后再吃同一库，一下就有两库。
carom-rail-first = 先库后球
carom-rail-first-about = 先吃库再碰球，能得到直接击球得不到的角度。
carom-bank = 空三库
carom-bank-about = 先走完三库，两颗球合成一个大目标。
carom-other = 变化线路
carom-other-about = 靠旋转改变自然线路，击球点要准。
carom-no-way = 教练没有找到得分的线路，这一杆只求不犯规。
carom-cushion = { $rail }第 { $number } 颗星
carom-cushions = 吃库点（面对各库从左数起）：{ $cushions }。

miss-miscue = 滑杆：击球点离中心太远，皮头吃不住球。
miss-cue-ball-blocked = 母球的线路被{ $ball }挡住了。
miss-blocked = 下球线路被{ $ball }挡住了。
miss-too-soft = 线路是对的，但力度不够。
miss-too-hard = 力度太大：同一条线路，轻一些就能进。
miss-thick = 打厚了 { $degrees }°：瞄点要离球心远 { $length }。
miss-thin = 打薄了 { $degrees }°：瞄点要离球心近 { $length }。
miss-aside = 母球偏{ $way ->
    [left] 左
   *[right] 右
}了 { $length }。
miss-bank = 翻袋的角度{ $way ->
    [long] 大了：吃库点远
   *[short] 小了：吃库点近
}了 { $length }。
miss-kick = 勾球的角度{ $way ->
    [long] 大了：吃库点远
   *[short] 小了：吃库点近
}了 { $length }。
miss-throw = 撞点是对的，但两球之间的摩擦把目标球带偏了 { $degrees }°。
miss-swerve = 加塞让母球走了弧线，偏了 { $length }。
miss-squirt = 加塞把母球挤离了出杆线 { $length }，需要让点。
miss-added-error = 你的瞄准和力度都没错：没进是因为真实出杆加上的误差。

remark-potted = 打进了{ $balls }。
remark-break-and-run = 炸清！
remark-run-out = 连续 { $shots } 杆清台！
remark-fluke = 运气球！
remark-snooker = 漂亮的防守，藏在了{ $ball }后面。
remark-safety = 防得好：没有留下简单的球。

hint = 提示（按 { $rating } 分的水平）
hint-ask = { $device ->
    [touch] 提示
    [gamepad] 提示
   *[other] 提示 (G)
}
hint-cost = { $stake ->
    [goals] 用了提示，这一局赢了不加分，目标也不算达成；输了仍会扣分。
   *[rating] 用了提示，这一局赢了不加分；输了仍会扣分。
}
hint-anyway = { $device ->
    [touch] 显示提示
    [gamepad] 显示提示
   *[other] 显示提示 (G)
}
hint-decline = 不用提示
hint-thinking = 教练正在分析…
hint-set-up = { $device ->
    [touch] 照此摆好球杆
    [gamepad] 照此摆好球杆
   *[other] 照此摆好球杆 (G)
}
hint-is-set = ✓ 已摆好，可以出杆
hint-close = 关闭
hint-overruled = 你正在瞄准另一种打法，指定的是：{ $call }。
hint-refining = 正在深入分析…
hint-take-pick = { $device ->
    [touch] 就这样选
    [gamepad] 就这样选
   *[other] 就这样选 (G)
}

ask-coach = { $device ->
    [touch] 请教教练
    [gamepad] 请教教练
   *[other] 请教教练 (G)
}
ask-best = 最佳选择
ask-how = 这球怎么打？
ask-ball = 目标
ask-pocket = 袋口
ask-leave = 走位
ask-anywhere = 不限
ask-zone = 停在区域内
ask-on = 叫{ $ball }
ask-prompt = { $device ->
    [touch] 点一颗球、一个袋口，或点台面选定区域。
    [mouse] 单击一颗球或袋口，或单击台面设定区域。右键选下一颗球。
    [gamepad] 按 Select 进入选项，摇杆移动区域。
   *[keyboard] 按 Tab 进入选项，方向键移动区域。
}
ask-no-way = 教练没有找到可行的打法。
ask-cannot = 教练需要台上有球可打（开伦需要三颗），且最多 22 颗标准大小的球。

review = 复盘
review-coach = 教练
review-choice = { $author }：{ $shot }
review-beforehand = 出杆前的分析：
review-chances = 本{ $unit }的胜率
review-practise = 到练习台试打
review-grade-good = 好球
review-grade-fair = 打成了
review-grade-missed = 没打成
review-grade-lucky = 运气球
review-grade-unlucky = 运气不好
review-grade-sold-out = 漏球
review-grade-stroke = 出杆不佳
review-grade-choice = 有更好的选择
review-grade-foul = 犯规
review-grade-lost = 致负的一杆
review-wrong-ball = 打错了球
review-studying = 正在分析第 { $number } 杆，共 { $count } 杆…
review-summary = { $count } 杆中有 { $good } 杆好球
review-sound = 选择和出杆都不错。
review-first-hint = 你打的是教练最先给出的提示。教练再想之后，找到了好 { $points } 个百分点的打法。
review-poor-choice = 选择损失了 { $points } 个百分点。
review-poor-execution = 出杆损失了 { $points } 个百分点。
review-bad-luck = 运气不好，损失了 { $points } 个百分点。
review-good-luck = 这一杆有些运气。
review-right-idea = 思路是对的，但没打成。
review-retry = 重打
review-retry-title = 重打这一杆
review-retry-about = 想打几次都可以，不影响这一局的结果。
review-retry-then = 实战
review-retry-now = 这一次
review-retry-back = 回到复盘
review-done = 完成
review-previous = ← 上一杆
review-next = 下一杆 →
review-costliest = 最大失误
review-shot = 第 { $number } 杆，共 { $count } 杆
review-simulated-afresh = 这一局保存时没有轨迹，各杆是重新模拟的。
review-missed = 没打成。
review-foul = 犯规：{ $foul }。
review-lost = 这一杆直接告负。
review-lost-position = 球进了，但走位丢了：下一杆{ $leaves }。
review-no-position = 球进了，下一杆{ $leaves }。教练的打法也差不多。
review-gamble-made = 球进了，但这是只有 { $chance } 把握的一搏，教练会选择防守。
review-gamble-missed = 这是只有 { $chance } 把握的一搏，没有打进；教练会选择防守。
review-less-sure = 打成了，不过教练的打法更稳：{ $best } 对 { $own }。
review-missed-less-sure = 没打成，教练的打法更稳：{ $best } 对 { $own }。
review-near-scratch = 球进了，但母球险些落袋。
review-kissed = 球进了，但母球撞到了{ $ball }。
review-won = 这一杆赢下了这一局。
review-done-its-job = 这一杆打成了。
review-gamble = 这是只有 { $chance } 把握的一搏，教练会选择防守。
review-long-shot = 没打进。这一杆只有 { $chance } 的把握，不过教练也没有更好的办法。
review-safety-failed = 这杆防守通常能防住，但这次留给了对手 { $chance } 的机会。
review-sold-out = 漏球了：留给对手 { $chance } 的机会。
review-poor-way = 球选对了，但力度和杆法损失了 { $points } 个百分点。
review-added-error = 真实出杆的误差损失了 { $points } 个百分点，这不是你的问题。
