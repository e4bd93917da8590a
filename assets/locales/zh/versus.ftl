level-beginner = 新手
level-amateur = 业余
level-strong = 高手
level-pro = 职业
level-person = 双人对战
level-beginner-about = 电脑只会打简单的球，从不考虑下一杆。
level-amateur-about = 电脑会走位，但有些冒进。
level-strong-about = 电脑走位讲究，遇到好球形就能清台。
level-pro-about = 电脑会炸开球堆、提前规划，很少失误。
level-person-about = 两个人在这台电脑上轮流击球。

versus-opponent = 对手
versus-race = 获胜局数
versus-table = 球台
versus-feet = { $feet } 英尺
versus-start = 开始比赛
versus-back = 返回比赛

# 对局双方：作主语时，以及在句中时。
versus-you = 你
versus-you-object = 你
versus-computer = 电脑
versus-computer-object = 电脑
versus-player = { $number }号玩家

versus-race-to = 抢 { $racks } 局
versus-solids = 全色球
versus-stripes = 花色球
versus-open-table = 尚未分组
versus-balls = { $count } 颗球
versus-fouls = { $count ->
    [0] 无犯规
   *[other] 犯规 { $count } 次
}

versus-rules = 玩法
versus-rules-classic = 任意球进任意袋。进球即可继续击打，先得八颗球者获胜。
versus-rules-eight-ball = 开球后第一颗按指定入袋的球决定你打全色还是花色。打完七颗，再打 8 号球。
versus-rules-nine-ball = 先击打号码最小的球。任何球入袋都可继续，打进 9 号球即获胜。
versus-last-shot = 上一杆
versus-thinking = 电脑正在思考…
versus-lining-up = 电脑正在瞄准。
versus-choose-prompt = 请在右侧面板中选择如何继续。
versus-choose = 请选择
versus-two-fouls = 已连续犯规两次，再犯规即输掉本局。

versus-call = 指球定袋
versus-call-follows = 指定的球和袋随瞄准而定。
versus-call-pocket = 单击指定这个袋
versus-uncall-pocket = 单击恢复随瞄准而定
versus-push-out = 这一杆打推杆
versus-push-out-about = 可把母球推到任意位置，再由对手决定谁来击球。
call-pot = { $ball } 号球进{ $pocket }
call-any-ball = 进{ $pocket }
call-safety = 安全球
call-push-out = 推杆
call-pocket = { $pocket ->
   *[head-left] 左上角袋
    [side-left] 上中袋
    [foot-left] 右上角袋
    [head-right] 左下角袋
    [side-right] 下中袋
    [foot-right] 右下角袋
}

versus-stalemate = 提议僵局重开
versus-stalemate-question = 对手同意重开一局吗？
versus-agree = 同意
versus-decline = 拒绝
versus-stalemate-agreed = 双方同意僵局，由原开球方重新开球。
versus-stalemate-refused = 电脑希望继续打下去。

versus-rack-won = { $player }赢得本局
versus-match-won = { $player }赢得比赛
versus-next-rack = 下一局
versus-rematch = 再赛一场
versus-new-match = 新比赛

shot-potted = { $player }进球，继续击打。
shot-potted-on-break = { $player }开球进球，继续击打，球组仍未确定。
shot-both-groups = { $player }打进指定球，继续击打；另一组入袋的球不再取出。
shot-took-solids = { $player }打进指定的全色球，本局打全色球。
shot-took-stripes = { $player }打进指定的花色球，本局打花色球。
shot-eight-on-break = { $player }开球打进 8 号球，不判胜负。
shot-missed = { $player }没有进球，轮到{ $other }。
shot-not-as-called = { $player }没有按指定进球，入袋的球不再取出，轮到{ $other }。
shot-safety = { $player }打了安全球，轮到{ $other }。
shot-push-out = { $player }打了推杆，由{ $other }决定谁来击球。
shot-foul = { $player }犯规：{ $foul }。
shot-foul-in-hand = { $player }犯规：{ $foul }，{ $other }获得自由球。
shot-foul-behind-line = { $player }犯规：{ $foul }，{ $other }获得线后自由球。
shot-foul-classic = { $player }犯规：{ $foul }，本杆不得分，轮到{ $other }。

foul-off-table = 有球飞出球台
foul-scratch = 母球落袋
foul-no-hit = 母球没有碰到任何球
foul-wrong-ball = 先碰到了 { $ball } 号球
foul-behind-line = 母球未越过开球线就碰到了线后的球
foul-weak-break = 没有球入袋，且碰库的球不足四颗
foul-no-cushion = 没有球入袋，击中后也没有球碰库

won-eight = { $player }把 8 号球打进了指定的袋。
won-nine = { $player }打进了 9 号球。
won-nine-combination = { $player }先击中最小号球并带进 9 号球，以组合球获胜。
won-nine-break = { $player }开球打进了 9 号球。
won-most-balls = { $player }拿下了十五颗球中的多数。
lost-eight-early = { $player }未清完本组球就打进 8 号球，本局判负。
lost-eight-foul = { $player }打进 8 号球，但{ $foul }，本局判负。
lost-eight-not-as-called = { $player }把 8 号球打进了未指定的袋，本局判负。
lost-eight-off-table = { $player }把 8 号球打出球台，本局判负。
lost-three-fouls = { $player }连续第三次犯规（{ $foul }），本局判负。

choice-illegal-break = 开球力度不足，你可以接着打，也可以要求重新摆球。
choice-eight-on-break = 8 号球已放回置球点，你可以接着打或重新开球。
choice-eight-on-foul-break = 开球犯规且 8 号球入袋，现已放回；你可以打线后自由球或重新开球。
choice-foul-break = 对方开球犯规，你可以按现状接着打，或打线后自由球。
choice-push-out = 对方打了推杆，你可以击球，也可以让对方打。
choice-all-behind-line = 合法目标球全在开球线后，你可以把离线最近的一颗放到置球点。

pick-play-on = 按现状接着打
pick-in-hand = 线后自由球
pick-break = 重新摆球，我来开
pick-opponent-breaks = 让对方重新开球
pick-opponent-shoots = 让对方打
pick-spot-nearest = 把最近的球放到置球点
pick-play-on-done = { $player }选择接着打。
pick-in-hand-done = { $player }选择了线后自由球。
pick-break-done = { $player }选择重新开球。
pick-opponent-breaks-done = { $player }要求对方重新开球。
pick-opponent-shoots-done = { $player }把这一杆让了回去。
pick-spot-nearest-done = { $player }把最近的球放到了置球点。
