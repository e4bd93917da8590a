room-bar = 街角酒吧
room-bar-about = 小球台，大袋口，台边还放着一杯酒。
room-league = 联赛之夜
room-league-about = 俱乐部最好的球台，对手都会想好下一杆。
room-hall = 中式八球馆
room-hall-about = 袋角是圆弧，差一点都进不去。
room-open = 公开赛
room-open-about = 九尺球台，八人争冠。
room-world = 世界总决赛
room-world-about = 袋口小，灯光亮，没有人会连错两次。

career-locked = 尚未开放
career-how-to-open = 在{ $room }夺冠，或完成那里的三个目标，就能来这里打球。
career-busy = 你在{ $room }的比赛还没打完。
career-for-cloth = 奖励：{ $cloth }台呢
career-for-cue = 奖励：{ $cue }球杆
career-win = { $titles ->
    [0] 夺得冠军
    [1] 夺得冠军
   *[other] 夺得冠军（{ $titles } 次）
}
career-tournament = { $players } 人 · { $table }
career-enter = 报名参赛
career-round = { $left ->
    [1] 决赛
    [2] 半决赛
   *[3] 八强赛
}
career-play = { $begun ->
    [1] 回到比赛
   *[other] 开始比赛
}
career-withdraw = { $sure ->
    [1] 再按一次确认退赛
   *[other] 退赛
}
career-go-up = 前往{ $room }
career-champion = 冠军
career-to-bracket = 查看对阵表
career-goal-void = 这一局用了提示，目标不算达成：{ $goal }
career-goal-met = 达成目标：{ $goal }
career-title-won = 你是{ $room }的冠军！
career-cloth-won = 获得{ $cloth }台呢，可在设置里换上。
career-cue-won = 获得{ $cue }球杆，可在设置里换上。

goal-run = 连续 { $count } 杆进球
goal-pot-on-break = 开球进球
goal-clean-rack = 不犯规赢下一局
goal-bank = 打进一个翻袋
goal-kick = 勾球进袋
goal-long-pot = 打进全程 { $length }的长台
goal-snooker = 给对手做一杆斯诺克
goal-break-and-run = 炸清一局
goal-whitewash = 零封对手
goal-decider = 赢下决胜局

character-sprout = 豆芽
character-sprout-about = 刚学球，打得很认真。
character-hammer = 铁锤
character-hammer-about = 每一杆都恨不得使出全力。
character-dice = 骰子
character-dice-about = 没有不敢打的球。
character-landlord = 掌柜
character-landlord-about = 台上台下都精打细算。
character-feather = 羽毛
character-feather-about = 总把球轻轻送到袋口。
character-mirror = 镜子
character-mirror-about = 能翻袋就不直接打。
character-top = 陀螺
character-top-about = 每一杆都要加塞。
character-captain = 队长
character-captain-about = 永远选最简单的打法。
character-firecracker = 爆竹
character-firecracker-about = 进球声在街上都听得见。
character-tortoise = 老龟
character-tortoise-about = 躲好，等你犯错。
character-silk = 丝绸
character-silk-about = 袋口越小，手上越轻。
character-abacus = 算盘
character-abacus-about = 算清胜率，再挑最好的。
character-comet = 彗星
character-comet-about = 在哪里都敢进攻。
character-geometer = 量角器
character-geometer-about = 每条库边都是进袋的路。
character-locksmith = 锁匠
character-locksmith-about = 把你锁死，钥匙自己收着。
character-cyclone = 旋风
character-cyclone-about = 靠旋转让母球满台跑。
character-thunder = 雷霆
character-thunder-about = 力量十足，却很少失手。
character-whisper = 耳语
character-whisper-about = 母球几乎不用怎么动。
character-magpie = 喜鹊
character-magpie-about = 专靠翻袋偷走一局。
character-metronome = 节拍器
character-metronome-about = 没有弱点，也从不着急。

result-pots = 进球
result-best-run = 最高连杆
result-fouls = 犯规：{ $first } 比 { $second }
result-best-shot = 最佳一杆
result-rating = { $real ->
    [1] 实战
   *[other] 休闲
}等级分
result-this-rack = 本局
result-of-rack = 本{ $unit }数据
result-of-match = 全场数据
result-of-some = 其中 { $count } { $unit }的数据
result-next-rack = { $decides ->
    [1] 决胜{ $unit }
   *[0] 第 { $number } { $unit }
}，由{ $player }开球。
result-next-round = { $last ->
    [1] 决赛
   *[0] 下一轮
}：对阵{ $rival }，抢 { $racks }。
result-next-room = { $new ->
    [1] { $room }已经向你开放。
   *[0] 下一站：{ $room }。
}
result-next-enter = 这届比赛结束了，随时可以再报名。
result-next-rematch = 再赛一场，或者让教练复盘，看看胜负出在哪里。
result-next-position = 同一个球形再打一次，或者回练习台试试别的打法。

opening-versus = VS
opening-first = 初次交手
opening-record = 交手战绩
opening-rating = 等级分 { $rating }

banter = “{ $line }”
banter-greeting = { $temper ->
    [cheerful] 来得正好，好好打一场吧。
    [brash] 找把椅子坐好吧。
    [dry] 我不着急，你呢？
   *[quiet] 请多指教。
}
banter-own-fluke = { $temper ->
    [cheerful] 哎呀，蒙的，不好意思！
    [brash] 我本来就是这么想的。
    [dry] 这颗我可不敢说是故意的。
   *[quiet] 抱歉，是运气。
}
banter-your-fluke = { $temper ->
    [cheerful] 哈，进了就算！
    [brash] 这也行？
    [dry] 改天教教我这一招。
   *[quiet] 今天球台向着你。
}
banter-own-snooker = { $temper ->
    [cheerful] 藏得不错吧？
    [brash] 看你怎么解！
    [dry] 慢慢想，不着急。
   *[quiet] 总还有库可以借。
}
banter-your-snooker = { $temper ->
    [cheerful] 哟，这杆够狠，漂亮。
    [brash] 开始躲了是吧？
    [dry] 换了我也会这么打。
   *[quiet] 让我看看。
}
banter-own-run-out = { $temper ->
    [cheerful] 这局打得真痛快！
    [brash] 一眨眼就没了。
    [dry] 你只给了一次机会，够了。
   *[quiet] 是球形好。
}
banter-your-run-out = { $temper ->
    [cheerful] 太漂亮了，我只有看的份。
    [brash] 行啊，有本事再来一次。
    [dry] 记住了，不能给你留机会。
   *[quiet] 打得真好。
}
banter-decider = { $temper ->
    [cheerful] 一局定胜负，我就喜欢这个！
    [brash] 最后一局，手抖了没？
    [dry] 现在就看谁先犯错了。
   *[quiet] 那就，最后一局。
}
banter-own-match = { $temper ->
    [cheerful] 打得好！下次再来赢我。
    [brash] 早说了吧，下次再来。
    [dry] 有耐心的人总会赢。
   *[quiet] 承让了。
}
banter-your-match = { $temper ->
    [cheerful] 打得漂亮，赢得应该！
    [brash] 先让你高兴一回，下次再比。
    [dry] 今天是你失误少。
   *[quiet] 你打得比我好。
}
banter-your-title = { $temper ->
    [cheerful] 冠军！快把奖杯举起来！
    [brash] 奖杯擦亮点，我还会来拿的。
    [dry] 这一回，奖杯没给错人。
   *[quiet] 实至名归，恭喜你。
}
