level-beginner = 新手
level-amateur = 业余
level-strong = 高手
level-pro = 职业
level-person = 双人对战
level-person-about = 两个人在这台电脑上轮流击球。

match-race = 获胜局数
match-race-frames = 获胜局数
match-race-games = 获胜局数
match-target = 每局目标分
match-table = 球台
match-start = 开始比赛
match-back = 返回比赛

# 对局双方：作主语时，以及在句中时。
match-you = 你
match-you-object = 你
match-computer = 电脑
match-computer-object = 电脑
match-player = { $number }号玩家

# 比赛计数的单位，其他消息以 `unit` 引用。
unit-rack = 局
unit-frame = 局
unit-game = 局

match-race-to = 抢 { $racks } 局

match-rules = 玩法
match-last-shot = 上一杆
match-thinking = 电脑正在思考…
match-lining-up = 电脑正在瞄准。
match-choose-prompt = 请选择如何继续。
match-choose = 请选择

match-call = 指球定袋
match-call-follows = 指定的球和袋随瞄准而定。
match-wrong-ball = 不能先打这颗
match-call-pocket = 单击指定这个袋。
match-tap-pocket = 点台上的袋口即可指定。
match-uncall-pocket = 单击恢复随瞄准而定。
match-push-out = 这一杆打推杆
match-push-out-about = 可把母球推到任意位置，再由对手决定谁来击球。
ball-name = { $ball ->
    [white] 白球
    [red] 红球
    [yellow] 黄球
    [green] 绿球
    [brown] 咖啡球
    [blue] 蓝球
    [pink] 粉球
    [black] 黑球
   *[number] { $ball } 号球
}
call-pot = { $ball }进{ $pocket }
call-any-ball = 进{ $pocket }
call-safety = 防守
call-push-out = 推杆
call-side = 中袋
call-middle = 中袋
call-pocket-ahead = { $place ->
   *[far-left] 左前底袋
    [far-right] 右前底袋
    [near-left] 左后底袋
    [near-right] 右后底袋
    [left] 左侧{ $side }
    [right] 右侧{ $side }
    [far] 对面{ $side }
    [near] 近侧{ $side }
}
call-pocket = { $pocket ->
   *[head-left] 左上底袋
    [side-left] 上{ $side }
    [foot-left] 右上底袋
    [head-right] 左下底袋
    [side-right] 下{ $side }
    [foot-right] 右下底袋
}

match-stalemate = 提议僵局重开
match-stalemate-question = 同意重开一局吗？
match-agree = 同意
match-decline = 拒绝
match-stalemate-agreed = 双方同意僵局，重新摆球。
match-stalemate-refused = { $player }希望继续打下去。

match-rack-won = { $player }赢了这一{ $unit }
match-won = { $player }获胜
match-next-rack = 下一{ $unit }
match-rematch = 再赛一场
match-new = 新比赛

shot-potted = { $player }进球，继续击打。
shot-missed = { $player }没有进球，轮到{ $other }。
shot-not-as-called = { $player }没有按指定进球，入袋的球不再取出，轮到{ $other }。
shot-safety = { $player }打了一杆防守，轮到{ $other }。
shot-push-out = { $player }打了推杆，由{ $other }决定谁来击球。
shot-foul = { $player }犯规：{ $foul }。
shot-foul-in-hand = { $player }犯规：{ $foul }，{ $other }获得自由球。
shot-foul-behind-line = { $player }犯规：{ $foul }，{ $other }获得线后自由球。

foul-off-table = 有球飞出球台
foul-scratch = 母球落袋
foul-double-hit = 球杆连击母球
foul-no-hit = 母球没有碰到任何球
foul-wrong-ball = 先碰到了{ ball-name }
foul-behind-line = 母球未越过开球线就碰到了线后的球
foul-weak-break = 没有球入袋，且碰库的球不足四颗
foul-no-cushion = 没有球入袋，击中后也没有球碰库

choice-push-out = 对方打了推杆，你可以击球，也可以让对方打。
choice-all-behind-line = 合法目标球全在开球线后，你可以把离线最近的一颗放到置球点。

pick-play-on = 按现状接着打
pick-in-hand = 线后自由球
pick-break = 重新摆球，我来开
pick-opponent-breaks = 让对方重新开球
pick-opponent-shoots = 让对方打
pick-spot-nearest = 把最近的球放到置球点
pick-play-on-about = { $player }选择接着打。
pick-in-hand-about = { $player }选择了线后自由球。
pick-break-about = { $player }选择重新开球。
pick-opponent-breaks-about = { $player }要求对方重新开球。
pick-opponent-shoots-about = { $player }把这一杆让了回去。
pick-spot-nearest-about = { $player }把最近的球放到了置球点。

option-lag = 比球决定首局开球权
option-lag-about = 双方各把一颗球打到对面的库再弹回，停得更近的一方决定谁先开球。
option-lots = 抽签决定首局开球权
option-lots-about = 抽中的一方决定谁先开球。
choice-won-the-draw = 抽中的一方决定谁先开球。
lag = 比球
lag-rules = 把白球直着打到对面的库再弹回，尽量停在靠近左边库的位置。两颗球会同时出发。
lag-set = { $player }已定好这一杆，等{ $other }出杆。
lag-nearer = { $player }停得离库更近，赢得比球。
lag-only-good = 对方比球犯规，{ $player }赢得比球。
lag-both-bad = 双方比球都犯规，重新比球。
lag-too-close = 两颗球难分远近，重新比球。
choice-who-breaks = 赢得比球的一方决定谁先开球。
pick-break-first = 我先开球
pick-opponent-breaks-first = 让对方先开球
pick-break-first-about = { $player }选择先开球。
pick-opponent-breaks-first-about = { $player }让{ $other }先开球。

match-options = 规则
match-concede = 认输
match-concede-question = { $player }可以放弃本{ $unit }或整场比赛，认输后不能反悔。
match-play-on = 继续打
match-concede-rack = 本{ $unit }认输
match-concede-match = 整场认输
match-conceded-rack = { $player }本{ $unit }认输。
match-conceded-match = { $player }整场认输。
match-stalemate-offered = { $player }提议僵局重开。
level-matched = 同级
level-matched-about = 电脑的水平跟着你的等级分走，现在是 { $rating } 分。
level-rated = 指定等级分
level-rated-as = 电脑 { $rating }
level-rated-about = 电脑按 { $rating } 分的水平来打。
level-beginner-about = { $rating } 分：只会打简单的球，很少考虑下一杆。
level-amateur-about = { $rating } 分：会走位，但有些冒进。
level-strong-about = { $rating } 分：走位讲究，遇到好球形就能清台。
level-pro-about = { $rating } 分：会炸开球堆、提前规划，很少失误。
